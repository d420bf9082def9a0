import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findSensitive } from "../find-sensitive.js";
import { replaceSpans } from "../span.js";

// What must go stands between « and ». All else must stay.
const LAYOUTS = {
  csv: 'id,surname,password,plan\n1,«Okafor»,"«a,""b""»",gold\n2,«Voss»,,free\n',
  "quoted csv": '"id";"dob";"plan"\n"1";"«1990-04-05»";"gold"\n',
  "csv with json": 'id,extra\n1,x\n\nid,pin,extra\n1,«4711»,"{""surname"":""«Voss»""}"',
  "csv with names": "name,phone,plan\n«Ines»,«12»,gold\n",
  tsv: "id\tlast_name\tplan\n1\t«Okafor»\tgold\n",
  markdown: "| Plan | **Password** |\n|:--|--:|\n| gold | «plum tree» |\n\nThat is all.\n",
  "fields and values": "| Field | Value |\n|---|---|\n| Last name | «Voss» |\n| Plan | gold |\n",
  psql: " id | last_name | plan\n----+-----------+------\n  1 | «Okafor»    | gold\n(1 row)\n",
  "psql, one column": " password \n----------\n «plum»\n(1 row)\n",
  "psql, expanded": "-[ RECORD 1 ]---\nlast_name | «Voss»\nplan      | gold\npassword  | «plum»\n",
  mysql: "+----+------+\n| id | pw   |\n+----+------+\n|  1 | «plum» |\n+----+------+\n",
  "mysql, vertical": "*** 1. row ***\n       id: 1\nlast_name: «Voss»\n      dob: «1990-04-05»\n",
  "sqlite box": "┌────┬──────┐\n│ id │ pass │\n├────┼──────┤\n│ 1  │ «plum» │\n└────┴──────┘\n",
  "sqlite column":
    "id  street      plan\n--  ----------  ----\n1   «4 Elm Walk»  gold\n2               free\n",
  "sqlite line": "       id = 1\nlast_name = «Voss»\n     plan = gold\n",
  "sqlite list": "id|password|plan\n1|«plum»|gold\n",
  pandas: "   id last_name  plan\n0   1    «Okafor»  gold\n1   2      «Voss»  free\n",
  vault: "Key         Value\n---         -----\npassword    «plum»\nregion      north\n",
  "columns and rows": '{"columns":[{"name":"id"},{"name":"dob"}],"rows":[[1,"«5 May»"]]}',
  sheet: '{"values":[["Plan","Last name"],["gold","«Voss»"]]}',
  insert:
    "INSERT INTO t (`id`, `pw`, plan) VALUES\n(1, '«it''s»', 'gold'),\n(2, md5('«x»'), NULL);",
  dump: "CREATE TABLE t (id int, surname varchar(9));\nINSERT INTO t VALUES(1,'«Voss»');",
  update: "UPDATE t SET last_name = '«O''Hara»', plan = 'gold' WHERE id = 1;",
  copy: "COPY public.t (id, surname, plan) FROM stdin;\n1\t«Voss»\tgold\n2\t\\N\tfree\n\\.\n",
  yaml: "db:\n  password: >-\n    «plum: tree»\n    «pear»\n  port: 1\ntoken:\n  «fig»\nplan: gold # a\n",
  "yaml lists":
    "api_keys:\n- «plum»\nenv:\n  - name: DB_PASS\n    value: «fig»\n  - name: A\n    value: b\n",
  "yaml flow": "user: {last_name: «Voss», plan: gold}\n",
  secrets: "kind: Secret\ndata:\n  a: «cGx1bQ==»\n---\nkind: ConfigMap\ndata:\n  a: b\n",
  "secret, cut off": "apiVersion: v1\ndata:\n  a: «cGx1bQ==»\nki",
  describe: "Name:  web\nEnvironment:\n  DB_PASSWORD:  «plum»\n  MODE:         fast\n",
  inspect: '{"Env":["DB_PASSWORD=«plum tree»","MODE=fast"]}',
  toml: '[customer]\nname = "«Ines Voss»"\n[product]\nname = "Red Kettle"\n',
  ini: "[db]\npassword = «plum tree»\nport = 1\n",
  hcl: 'db {\n  password = <<EOT\n«plum»\nEOT\n  size = "small"\n}\n',
  env: "export PW='«a b»'\nDB_PASS=«(a)b c» # note\nTOKEN=\nPORT=1\n",
  properties: "app.db.password=«plum»\napp.db.pool=4\n",
  headers: "> Authorization: Bearer «plum»\n> X-Api-Key: «fig»\n> Accept: text/html\n",
  report: "- **Last name:** «Voss»\n- **Date of birth**: «5 May 1990»\n- **Plan:** gold\n",
  "one line": "Plan: gold, Last name: «Voss», Seats: 2",
  python: "{'name': '«Ines Voss»', 'dob': '«5 May»', 'plan': 'gold'}",
  repr: "User(id=1, last_name='«Voss»', plan='gold')",
  javascript: 'const user = { lastName: "«Voss»", address: { city: "«Ely»" }, plan: "gold" };',
  ruby: '{:surname=>"«Voss»", "pw" => "«plum»", plan: "gold"}',
  php: "$config['password'] = '«plum»';\n$a = ['surname' => '«Voss»', 'plan' => 'gold'];",
  logfmt: 'level=info last_name=«Voss» street="«4 Elm Walk»" plan=gold',
  query: "GET /find?last_name=«de+Voss»&plan=gold HTTP/1.1",
  xml: '<a><ns:Surname kind="x">«V&amp;s»</ns:Surname><pw><![CDATA[«plum»]]></pw><b>c</b></a>',
  "xml pairs": '<add key="Password" value="«plum»"/><entry key="dob">«5 May»</entry>',
  plist: "<dict><key>Password</key><string>«plum»</string><key>A</key><string>b</string></dict>",
  form: '<input type="password" value="«plum»"><input name="q" value="kettle">',
  "html table": "<table><tr><th>Plan<th>Surname<tr><td>gold<td><b>«Voss»</b></table>",
  "html pairs":
    "<table><tr><th>Surname</th><td>«Voss»</td></tr><tr><th>Plan</th><td>gold</td></tr></table>",
  "html captions": "<p><b>Last name:</b> «Voss»</p><dl><dt>Plan</dt><dd>gold</dd></dl>",
  "snapshot form":
    '- textbox "Last name" [active] [ref=e1]: «Voss»\n- textbox "Find" [ref=e2]: tea\n',
  "snapshot table":
    '- row "Plan PIN":\n  - cell "Plan"\n  - cell "PIN"\n- row "gold «47»":\n  - cell "gold"\n  - cell "«47»"\n',
  textract: '{"Type":{"Text":"FIRST_NAME"},"ValueDetection":{"Text":"«INES»","Confidence":9}}',
  diff: "@@ -1,2 +1,2 @@\n db:\n-  pw: «plum»\n+  pw: «fig»\n   port: 1\n",
  grep: "conf/a.yml:3:  password: «plum tree»\nconf/a.yml-4-  port: 1\n",
  numbered: "     1→id,surname\n     2→7,«Voss»\n",
  colours: "\x1b[34mlast_name\x1b[0m: \x1b[32m«Voss»\x1b[0m\n",
  languages:
    "Nachname: «Voss»\nMot de passe : «prune»\n住所：«東京都»\nContraseña: «ciruela»\nPlan: gold\n",
  hashes: "a «$argon2id$v=19$m=16,t=2,p=1$c2FsdHNhbHQ$bWFkZXVwZGlnZXN0» b",
  extension: "Ring «+1 202 555 0143 ext. 12» today",
  "markdown form": "**Password:** «plum tree»\n**Plan:** gold\n",
  "xml record": "<customer>\n  <name>«Ines Voss»</name>\n  <plan>gold</plan>\n</customer>\n",
  "python rows": "[('plan', 'surname'), ('gold', '«Voss»')]",
  "long literal": "{\n  pin: «4711»,\n  street: '«4 Elm Walk»',\n  seats: 200,\n}\n",
  "csv, cut off": "id,surname,street,plan\n1,«Voss»,«4 Elm W»",
  "csv with a line break": 'id,surname,note\n1,«Voss»,"a\nb"\n2,«Okafor»,c\n',
  "cat -n": "     1\tid\tsurname\n     2\t7\t«Voss»\n",
  "grep -n": "4:last_name: «Voss»\n9:plan: gold\n",
  compose: "db:\n  environment:\n    - DB_PASSWORD=«plum»\n    - MODE=fast\n",
  chrome: 'uid=1_4 textbox "Password" value="«plum»"\nuid=1_5 button "Go"\n',
  command: "docker run -e LAST_NAME=«Voss» -e MODE=fast app",
  calls: "con.on('password', a);\ncon.on('notice', b);\nimport {\n  getCookies,\n  other,\n}",
  "passwords like code": "password: «(plum)tree9»\npw: «Plum.Tree»\n",
  "settings like code":
    "secret: «my_secret_pw»\npassword: «open the door»\napi_key: «ab[1]x9;»\nport: 1\n",
  "ini like code": "[db]\nport = 1\npassword = «open the door»\n",
  "csv, one column": "password\n«plum»\n«fig, 7»\n",
  "psql, one wide column": "   password   \n--------------\n «Plum-Tree-41»\n «fig»\n(2 rows)\n",
  "a folder": "auth\nbilling\nindex.ts\n",
  "console.table": "│ (index) │ pw │ plan │\n├───┼───┼───┤\n│ 0 │ «plum» │ gold │\n",
  "bold field": "| Field | Value |\n|---|---|\n| **Password** | «plum» |\n",
  "a change": '  ~ password = "«plum»" -> "«fig»"\n',
  details: "auth:\n  provider: github\n  key: «plum»\n",
  encodings: "privateKeyEncoding: {\n  type: 'pkcs8' }",
  "details of a Secret": "kind: Secret\ndata:\n  type: «cGx1bQ==»\n",
  "a call and more": "password = getPassword(); order 20260102030405",
  "a type's name": 'interface PrivateKeyInput {\n  wrap?: "pkcs1" | "pkcs8";\n}\n',
  types: "interface A {\n  email: string;\n  token?: Token\n  address: Address\n}\n",
  variables: "def f(a):\n    token = tok\n    g(password=pw, email=a.email)\n",
  workflow: `permissions:\n  id-token: write\nenv:\n  TOKEN: \${{ secrets.X }}\n`,
  manifest: '{"scripts":{"token":"node a.js"},"dependencies":{"cookie":"1.0.1"}}',
  captions: '{"password":"Enter your password","email":"E-mail address","phone":"Telefon"}',
  schema: '{"email":{"type":"string","description":"Where to write"}}',
  prose:
    "Change your password: it takes a minute.\ntoken: what the server sent\nUse <token> here.\n",
  marks: "password: [secret]\nemail: [email~k3x9q2]\nphone: ''\n",
  "a key's header": 'a = "-----BEGIN PRIVATE KEY-----"\nb = 1\n',
};

const WRAPPINGS = {
  "as it is": (text) => text,
  "with CRLF and a BOM": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "in a JSON string": (text) => JSON.stringify({ content: [{ text }] }),
};

const unmarked = (text) => text.replace(/[«»]/g, "");

describe.each(Object.entries(WRAPPINGS))("%s", (_, wrap) => {
  test.each(Object.entries(LAYOUTS))("%s", (_, layout) => {
    const text = wrap(unmarked(layout));
    const marked = replaceSpans(
      text,
      findSensitive(text),
      (at) => `«${text.slice(at.start, at.end)}»`,
    );
    expect(marked).toBe(wrap(layout));
  });
});

test.each([
  ["INSERT INTO t (pw) VALUES ('it''s')", "secret", "it's"],
  ['id,surname\n1,"a ""b"""', "surname", 'a "b"'],
  ["<surname>O&#39;Hara</surname>", "surname", "O'Hara"],
  ["/a?street=4+Elm%20Walk", "street", "4 Elm Walk"],
  ["Apellido: Voss", "last_name", "Voss"],
])("the span in %s is a %s that means %s", (text, kind, value) => {
  expect(findSensitive(text)).toMatchObject([{ kind, value, reason: "label" }]);
});

test.each(['{"Pay":"9"}', "Pay: 9", "id,Pay\n1,9", "<Pay>9</Pay>", '{"name":"Pay","value":"9"}'])(
  "a label of the user's own counts in %s",
  (text) => {
    const kindUnder = (label) => (label === "Pay" ? "salary" : undefined);
    expect(findSensitive(text, { kindUnder })).toMatchObject([
      { kind: "salary", value: "9", reason: "policy" },
    ]);
  },
);

test("a name is personal only in the record of a person", () => {
  const kindsIn = (record) => findSensitive(JSON.stringify(record)).map(({ kind }) => kind);
  expect(kindsIn({ name: "Ines", dob: "1990-04-05" })).toContain("name");
  expect(kindsIn({ name: "Red Kettle", sku: "K1" })).toEqual([]);
});

test("any splice of layouts gives spans that are in order, inside the text and not empty", () => {
  const piece = fc
    .tuple(fc.constantFrom(...Object.values(LAYOUTS).map(unmarked)), fc.nat(40), fc.nat(120))
    .map(([text, start, length]) => text.slice(start, start + length));
  const property = fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
    const text = pieces.join("");
    let last = 0;
    for (const { start, end } of findSensitive(text)) {
      expect(last <= start && start < end && end <= text.length).toBe(true);
      last = end;
    }
  });
  fc.assert(property, { numRuns: 500 });
});

test.each(["PWD=/data/shop", "pwd: /home/me/shop", '{"private_key":"~/.ssh/id_ed25519"}'])(
  "a path is no secret in %s",
  (text) => expect(findSensitive(text)).toEqual([]),
);
