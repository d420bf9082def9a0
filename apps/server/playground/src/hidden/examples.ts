import type { Example } from "../editor/example-picker.js";
import type { Document } from "../editor/kept-document.js";

type HiddenExample = Example & { documents: { text: Document; policy: Document } };

const policyOf = (text: string): Document => ({ text, fileName: "policy.yaml" });
const NO_POLICY = policyOf("# None is needed here. Try:\n# people: false\n");

const MESSAGE: HiddenExample = {
  title: "A customer's message",
  point: "A model works with the handles. Your tools and your users get the real values.",
  documents: {
    text: {
      fileName: "message.txt",
      text: `I am Maria Okafor, and order 1042 was charged twice to my card 4242 4242 4242 4242.

Please write to maria@example.com, or call +1 202 555 0143.

My account in the Kestrel trial is AC-20481.
password: tulip-Harbor-42

I told help@example.com on Monday that tulip-Harbor-42 no longer works.
`,
    },
    policy: policyOf(`# Optional: what only you know.
hide:
  - kind: project
    values: [Kestrel]
  - kind: account
    pattern: 'AC-\\d{5}'
keep:
  - help@example.com
`),
  },
};

const SETTINGS: HiddenExample = {
  title: "Settings and a log",
  point: "A secret is found by its label, and then wherever it turns up.",
  documents: {
    text: {
      fileName: "deploy.log",
      text: `$ cat .env
PORT=8080
DB_HOST=db.example.com
DB_PASSWORD=maple-Comet-77
SESSION_SECRET=3f9c2a7e5b1d4c08

$ npm run migrate
10:02:11 connecting to db.example.com
10:02:12 maple-Comet-77 was refused
10:02:12 alert sent to ops@example.com
`,
    },
    policy: NO_POLICY,
  },
};

const TABLE: HiddenExample = {
  title: "A table of staff",
  point: "A column is judged by its heading. The policy adds one.",
  documents: {
    text: {
      fileName: "staff.csv",
      text: `id,last_name,email,team,bonus
1,Okafor,maria@example.com,Sales,4000
2,Lindqvist,jon@example.com,Support,2500
3,Tanaka,yui@example.com,Sales,3100
`,
    },
    policy: policyOf("hide:\n  - kind: bonus\n    labels: [bonus]\n"),
  },
};

export const EXAMPLES = [MESSAGE, SETTINGS, TABLE] as const;
