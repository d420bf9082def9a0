import fc from "fast-check";
import { expect, test } from "vitest";
import { maskText } from "./mask-text.js";
import { findShapes } from "./shapes/find-shapes.js";

test.each([
  ["메일은josé.k+a@mail.example.com으로", "메일은[email]으로"],
  ["010-0000-0001, 01000000001, 02) 000-0001", "[phone], [phone], [phone]"],
  ["+82 10-0000-0001 or (202) 555-0100.", "[phone] or [phone]."],
  ["4242 4242 4242 4242 / 378282246310005", "[card] / [card]"],
  ["2024 4111 1111 1111 1111, Tel-010-0000-0001", "[card], Tel-[phone]"],
  ["redis://u:p/x@host/0", "redis://u:[secret]@host/0"],
  ["210101-3000000 9001011000006", "[rrn] [rrn]"],
  ["postgres://app:p@ss@db.example.com/x", "postgres://app:[secret]@db.example.com/x"],
  [`a eyJ${"a".repeat(9)}.bbbb.cc z ghp_${"a".repeat(36)}`, "a [secret] z [secret]"],
  ["k -----BEGIN RSA PRIVATE KEY-----\nabc\n-----END RSA PRIVATE KEY----- z", "k [secret] z"],
  ["k -----BEGIN PRIVATE KEY-----\nMIIEvQIBADAN", "k [secret]"],
])("masks %j", (text, masked) => expect(maskText(text)).toBe(masked));

test.each([
  "2026-01-02T03:04:05+09:00",
  "1701011234567 1767225600",
  "4242424242424241",
  "ORD-010-1234-5678",
  "550e8400-e29b-41d4-a716-446655440000",
  "3.4242424242424242 +37.5665123 logo@2x.png",
  "pkg@1.2.3 at 192.168.100.200",
  "https://example.com:8080/a?b=1",
])("leaves %j alone", (text) => expect(maskText(text)).toBe(text));

const FAKE = "Fake0Tk1".repeat(4);
const lines = (text) => text.trim().split("\n");

// Each value to hide stands between « and », after its kind. The examples are model-labelled.
const MARKED = lines(String.raw`
DB_PASSWORD=«secret not-real-1» next
PrivateKey = «secret not-real-1»
GET /a?access_token=«secret not-real-1»&x=1
otpauth://totp/a?secret=«secret FAKEFAKEFAKEFAKE»&issuer=b
{'api_key': '«secret not real»'}
{\"token\":\"«secret not-real-1»\"}
a\ntoken=«secret not-real-1»\nb\n«phone 010-0000-0001»
<password>«secret notreal»</password>
<add key="ApiKey" value="«secret notreal»"/>
  password: «secret notreal»
Server=db;Password=«secret notreal»;User Id=a
Authorization: Basic «secret ZmFrZTpmYWtl»
Set-Cookie: sid=«secret fake1»; Path=/
tool --password «secret not-real-1» run
mysql -u root -p«secret notreal» shop
curl -u ada:«secret notreal» https://example.com
비밀번호는 «secret fake1234!»입니다
key «secret acme_pat_${FAKE}» and «secret acme_${"0f".repeat(20)}»
https://hooks.slack.com/services/«secret T000/B000/${FAKE}»
SSN «ssn 512-00-0000» or «ssn 219-09-9999»
to «iban GB82 WEST 1234 5698 7654 32» EUR
?mail=«email ada%40example.org»&tel=«phone %2B12025550100»
call me on «phone 5550 0100», Tel. «phone 030 1234567»
au «phone 01 99 00 12 34» ou «phone (11) 90000-0000»
«phone ０１０－００００－０００１» «phone 010–0000–0001»
card «card 4222222222222»`);

test.each(MARKED)("finds the values in %s", (marked) => {
  const text = marked.replace(/«\w+ (.*?)»/g, "$1");
  const found = findShapes(text).map(
    ({ start, end, kind }) => `«${kind} ${text.slice(start, end)}»`,
  );
  expect(found).toEqual(marked.match(/«.*?»/g));
});

test.each(
  lines(`
Change your password: it takes a minute.
token: string;
const password = readPassword();
connect(password=password, token=self.token)
{ credentials: "include", password: "Enter your password" }
API_KEY=$API_KEY max_tokens=1024
git@example.com:team/app.git getty@tty2.service
ports 5432 6379 8080 9200
at 20260102030405, 01.02.2026 10:30, id 4000000000000002
commit ${"0f".repeat(20)} cus_FakeFake123456 next_page_token=${FAKE}
npm_config_user_agent_string call_id=12345678
password=[secret] token: [secret~k3x9q2] [phone] 12345678`),
)("leaves %s alone", (text) => expect(maskText(text)).toBe(text));

const pieces = fc.constantFrom(...MARKED.map((line) => line.replace(/«\w+ |»/g, "")));
const texts = fc
  .array(fc.tuple(pieces, fc.constantFrom("\n", " ", ", ", "\\n")), { maxLength: 6 })
  .map((parts) => parts.flat().join(""));

test("spans are in order and apart, and a masked text has none", () => {
  const property = fc.property(texts, (text) => {
    const offsets = findShapes(text).flatMap(({ start, end }) => [start, end]);
    expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
    expect(findShapes(maskText(text))).toEqual([]);
  });
  fc.assert(property, { numRuns: 500 });
});

test("text that is far away has no say in a mask", () => {
  const gap = `\n${"plain words\n".repeat(5)}`;
  const property = fc.property(texts, texts, (first, second) => {
    expect(maskText(first + gap + second)).toBe(maskText(first + gap) + maskText(second));
  });
  fc.assert(property, { numRuns: 300 });
});
