import type { Example } from "../editor/example-picker.js";
import type { Document } from "../editor/kept-document.js";

type SchemaExample = Example & { documents: { schema: Document } };

const VIDEO: SchemaExample = {
  title: "A run's output",
  point: "A run's output is held to a strict subset of JSON Schema. This schema is not in it yet.",
  documents: {
    schema: {
      fileName: "video.schema.json",
      text: `{
  "type": "object",
  "properties": {
    "title": { "type": "string", "maxLength": 80 },
    "video": { "$ref": "SumeMediaFile#" },
    "caption": { "type": "string", "nullable": true },
    "tags": {
      "type": "array",
      "items": { "type": "string" },
      "uniqueItems": true
    }
  },
  "required": ["title", "video"]
}
`,
    },
  },
};

const TOOL: SchemaExample = {
  title: "A tool definition",
  point: "The schema is found inside the definition. Choose a target to see what it accepts.",
  documents: {
    schema: {
      fileName: "search.tool.json",
      text: `{
  "name": "search_orders",
  "description": "Finds orders by their text.",
  "input_schema": {
    "type": "object",
    "properties": {
      "query": { "type": "string", "minLength": 2 },
      "limit": { "type": "integer", "maximum": 50 }
    },
    "required": ["query"],
    "additionalProperties": false
  }
}
`,
    },
  },
};

const UNION: SchemaExample = {
  title: "A map and a union",
  point: "The subset has neither maps nor oneOf. The rewrite says the same in other words.",
  documents: {
    schema: {
      fileName: "stock.schema.json",
      text: `{
  "type": "object",
  "properties": {
    "stock": {
      "type": "object",
      "additionalProperties": { "type": "integer" }
    },
    "store": {
      "oneOf": [{ "type": "string" }, { "type": "integer" }]
    }
  },
  "required": ["stock", "store"],
  "additionalProperties": false
}
`,
    },
  },
};

export const EXAMPLES = [VIDEO, TOOL, UNION] as const;
