export const SAMPLE = `{
  "id": "ord_1042",
  "status": "held",
  "customer": { "email": "buyer@example.com", "tier": "gold" },
  "payment": { "card": "4242 4242 4242 4242", "risk": 12 },
  "items": [
    { "sku": "LAMP-01", "name": "Desk lamp", "stock": 14 },
    { "sku": "BULB-E27", "name": "Spare bulb", "stock": 0 }
  ],
  "metadata": {
    "note": "Gift. Ask buyer@example.com first.",
    "session_token": "3f9c2a7e5b1d4c08"
  }
}`;

export const CONTRACT = `---
type: contract
include:
  - source: status
    render: { held: On hold }
lists:
  - path: items
    output: missing
    where: { stock: 0 }
    include: [{ source: sku }]
dynamic:
  source: metadata
  compact: { mask: true }
summary:
  template: "{status}, {missing|count} out of stock"
---`;

export const SCHEMA = `{
  "type": "object",
  "properties": {
    "title": { "type": "string", "maxLength": 80 },
    "video": { "$ref": "SumeMediaFile#" },
    "caption": { "type": "string", "nullable": true },
    "tags": { "type": "array", "items": { "type": "string" }, "uniqueItems": true }
  },
  "required": ["title", "video"]
}`;
