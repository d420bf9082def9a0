import { expect, test } from "vitest";
import { linksIn } from "./links.js";

const U = "https://example.com/terms";

test.each([
  `See ${U}[1]`,
  `See ${U}.[1][^2]`,
  `See ${U}.`,
  `${U}를 보세요`,
  `${U}에서는`,
  `|${U}|`,
  `${U}—and`,
  `(see ${U}), or`,
  `**${U}**`,
  `_${U}_`,
  `<a href='${U}'>here</a>`,
  `{"url":"${U}\\n"}`,
  `[terms](${U})`,
  `![terms]( <${U}> "Title")`,
  `a\r\n[1]: ${U} "Title"\r\nb`,
])("%j has the one link", (text) => {
  expect(linksIn(text)).toEqual([U]);
});

test.each([
  "https://en.wikipedia.org/wiki/Go_(game)",
  "https://ko.wikipedia.org/wiki/마을",
  "https://ko.wikipedia.org/wiki/K리그",
  "https://example.com/?a[0]=1&b[]=2",
  "https://example.com/watch?v=abc_",
  "https://example.com[1]@example.net/",
  "https://example.com).example.net",
  "http://[::1]:80/a",
  "HTTPS://example.com",
  "www.example.net/refund",
])("%s is kept whole", (link) => {
  expect(linksIn(`See ${link} now`)).toEqual([link]);
});

test.each([
  ["[this](/files/x.pdf) [that](mailto:a@example.com)", ["/files/x.pdf", "mailto:a@example.com"]],
  ["[a](<b c.pdf>)", ["b c.pdf"]],
  ["> [a]:\n  //example.net/x", ["//example.net/x"]],
  [`[${U}](/other)`, [U, "/other"]],
  [`${U}[1](/other)`, [U, "/other"]],
  ["[![a](/a.png)](/b)", ["/a.png", "/b"]],
  ["[1]: Some words\n[^2]: note", []],
  ["https:// awww.nice []() example.com", []],
])("the links of %j", (text, links) => {
  expect(linksIn(text)).toEqual(links);
});
