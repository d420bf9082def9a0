import type { Example } from "../editor/example-picker.js";
import type { Document } from "../editor/kept-document.js";
import { fileNameOf } from "./file-name.js";

type ContractExample = Example & { documents: { sample: Document; contract: Document } };

function contractFor(schema: string, keys: string): Document {
  const text = `---\ntype: contract\nschema: ${schema}\n${keys}\n---\n`;
  return { text, fileName: fileNameOf(text) };
}

const LABELS: ContractExample = {
  title: "Labels: an order",
  point: "Only what the contract names gets through, under the labels that it gives.",
  documents: {
    sample: {
      fileName: "order.json",
      text: `{
  "id": "ord_1042",
  "status": "held",
  "customer": {
    "name": "Ada Example",
    "email": "ada@example.com",
    "phone": "+1 202 555 0143",
    "address": "1 Main St, Springfield",
    "tier": "gold"
  },
  "payment": {
    "card": "4242 4242 4242 4242",
    "processor_ref": "ch_3f9c2a7e5b1d4c08",
    "risk": { "score": 12, "checks": ["cvc", "zip"] }
  },
  "items": [
    { "sku": "LAMP-01", "name": "Lamp", "stock": 14 },
    { "sku": "BULB-E27", "name": "Bulb", "stock": 0 }
  ],
  "metadata": {
    "channel": "web",
    "session_token": "3f9c2a7e5b1d4c08"
  },
  "links": {
    "self": "https://shop.example.com/orders/1042",
    "pdf": "https://shop.example.com/orders/1042.pdf"
  }
}
`,
    },
    contract: contractFor(
      "shop.order",
      `include:
  - source: status
    label: Status
    render: { held: On hold }
  - source: customer.tier
    label: Customer tier
lists:
  - path: items
    output: missing
    label: Out of stock
    where: { stock: 0 }
    include:
      - { source: sku, label: Article }
      - { source: name, label: Name }
dynamic:
  source: metadata
  label: Details
summary:
  template: "{status}, {missing|count} out of stock"`,
    ),
  },
};

const HIDDEN: ContractExample = {
  title: "Hidden values: a customer",
  point: "The model learns that there is an address, but not what it is. Free text is masked.",
  documents: {
    sample: {
      fileName: "customer.json",
      text: `{
  "id": "C-7",
  "plan": "gold",
  "email": "ada@example.com",
  "ship_to": {
    "street": "1 Main St",
    "city": "Springfield"
  },
  "note": "Send invoices to billing@example.com.",
  "password_hash": "9f86d081884c7d659a2feaa0c55ad015",
  "last_login": {
    "at": "2026-03-02T09:14:07Z",
    "ip": "203.0.113.7",
    "agent": "Mozilla/5.0 (X11; Linux x86_64)"
  },
  "consents": ["terms-2025", "newsletter"]
}
`,
    },
    contract: contractFor(
      "crm.customer",
      `include:
  - id
  - { source: plan, label: Plan }
  - { source: email, hide: true }
  - { source: ship_to, hide: address }
  - source: note
    compact: { mask: true }`,
    ),
  },
};

const TOTALS: ContractExample = {
  title: "Totals: invoices",
  point: "The model gets the top two rows, and totals that were worked out over all of them.",
  documents: {
    sample: {
      fileName: "invoices.json",
      text: `[
  { "id": "in_1", "state": "paid", "total": 12900 },
  { "id": "in_2", "state": "open", "total": 4550 },
  { "id": "in_3", "state": "paid", "total": 990 },
  { "id": "in_4", "state": "open", "total": 78000 },
  { "id": "in_5", "state": "paid", "total": 2500 },
  { "id": "in_6", "state": "paid", "total": 16000 },
  { "id": "in_7", "state": "open", "total": 3125 },
  { "id": "in_8", "state": "paid", "total": 700 }
]
`,
    },
    contract: contractFor(
      "billing.invoices",
      `lists:
  - path: $
    output: rows
    label: Largest invoices
    sort: -total
    max_items: 2
    include:
      - id
      - state
      - source: total
        show_as: { minor_units: USD }
summary:
  template: >-
    {rows[].total|sum} in all — {rows[].state|tally}`,
    ),
  },
};

const CSV: ContractExample = {
  title: "Text reply: a CSV export",
  point: "The contract reads the text as a table, and lets two of its columns through.",
  documents: {
    sample: {
      fileName: "tickets.csv",
      text: `id,subject,days_open,reporter
007,Cannot log in,9,ada@example.com
008,Invoice is wrong,1,ben@example.com
009,Export is slow,14,cy@example.com
010,Change my address,2,dee@example.com
011,Coupon is refused,3,eli@example.com
012,Parcel came damaged,1,fay@example.com
013,Close my account,5,gus@example.com
`,
    },
    contract: contractFor(
      "desk.tickets",
      `parse:
  $: csv
  "[].days_open": number
lists:
  - path: "[]"
    output: overdue
    label: Open for over a week
    where: { days_open: { gt: 7 } }
    include: [id, subject]
summary:
  template: "{overdue|count} overdue"`,
    ),
  },
};

const LOG: ContractExample = {
  title: "Text reply: a build log",
  point: "A log has its error at the end, so the end is kept, and masked.",
  documents: {
    sample: {
      fileName: "build.log",
      text: `10:02:11 Fetching sources
10:02:14 Installing 412 packages
10:02:41 Restored 3 caches in 1.2 s
10:02:49 Checking the format of 204 files
10:02:58 Compiling 96 files
10:03:11 Wrote dist/app.js, 412 kB
10:03:15 Starting the database
10:03:18 Applying 27 migrations
10:03:20 Running 318 tests
10:03:59 Stopping the database
10:04:02 Uploading the report
10:04:03 Mailed ada@example.com
10:04:03 Error: 2 tests failed
`,
    },
    contract: contractFor("ci.log", "text:\n  max_string_length: 57\n  keep: last"),
  },
};

export const EXAMPLES = [LABELS, HIDDEN, TOTALS, CSV, LOG] as const;
