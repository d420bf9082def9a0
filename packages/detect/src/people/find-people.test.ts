import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { replaceSpans } from "../span.js";
import { findPeople } from "./find-people.js";

/** Each case is its own answer: what must be found stands as `«kind:value»`. */
const MARK = /«\w+:([^»]*)»/g;

const marked = (text: string) =>
  replaceSpans(text, findPeople(text), ({ kind, value }) => `«${kind}:${value}»`);

const FOUND = {
  names: [
    "I'm «name:Yusuf» «name:Demir», zip 19122.",
    "Hi, this is «name:Mei» «name:Kovacs» from Denver.",
    "You can find me under «name:Raj» «name:Patel», zip code 60601.",
    "It's «name:Sofia» «name:Li», and my zip is 78260.",
    "Sure, «name:Daiki» «name:Silva», 94128.",
    "«name:Harper» «name:Brown»",
    "«name:Mason» «name:Johansson» and «name:Chen» «name:Moore» are coming too.",
    "Book it for «name:Ava» «name:Khan».",
    "I am «name:Lei» «name:Ahmed».",
    "Signed: «name:JOHN» «name:SMITH»",
    "This is Dr «name:Patel».",
    "Please add «name:Emma» «name:Martin» to the flight to Boston.",
    "Ask «name:Maria» whether the parcel came.",
    "Dear Dr. «name:Quenby», your results are in.",
    "Mr «name:Young» rang twice.",
    "Mrs. J. «name:Okonkwo» signed for it.",
    "«name:John» F. «name:Whitaker» signed.",
    "«name:Anne-Marie» «name:O'Brien» met «name:José» «name:Álvarez».",
    "We hired «name:Ana» «name:de Souza» last week.",
    "«name:Will» «name:Turner» will call back.",
    "Will «name:Maria» come?",
    "My wife «name:Charlotte» needs a seat too.",
    "Kind regards,\r\n«name:Oyelaran»\r\n",
    "PASSENGER «name:MARIA» «name:GONZALEZ» SEAT 12A",
    "Ticket for «name:SMITH»/«name:JOHN» issued.",
    "Reviewed by «name:Kowalski», «name:Peter» on Monday.",
    "«name:Sarah» «name:Jenkins» broke the build.",
    "First name: «name:Noor», last name: «name:Quenby».",
    '{"assignee":"«name:Priya» «name:Sharma»","city":"Austin"}',
  ],
  introductions: [
    "my name is «name:zelda» «name:quenby» and i need help",
    "MY NAME IS «name:OMAR» «name:HADDAD»",
    "My name's «name:Will».",
    "My name is «name:Ana» «name:de Souza».",
    "her first name is «name:ines» and her last name is «name:brown»",
    "hi i'm «name:olivia» «name:lopez», where is my order",
  ],
  Korean: [
    "«name:김민준» 고객님, 안녕하세요.",
    "«name:박서연»님께 전달했습니다.",
    "«name:이수» 씨가 왔어요.",
  ],
  ids: [
    "My user id is «id:nora_kim_4821».",
    "It is «id:daiki_lee_1207», I think.",
    "username: «id:zorvan_quenby_77»",
    "Log in as «id:peter.novak».",
    "See exports/«id:lucas_brown_2210».csv",
  ],
  "birth dates": [
    "She was born on «dob:March 3rd, 1988».",
    "I was born in Leeds on «dob:3 March 1988».",
    "DOB: «dob:1990-04-05»",
    "**Date of Birth:** «dob:04/05/1990»",
    "The date of birth for my son is «dob:12.01.2015».",
    "my birthday is the «dob:5th of june»",
  ],
  addresses: [
    "Send it to «address:742 Maple Drive, Suite 12», Austin, TX 78701.",
    "We moved to «address:18 W 34th St. Apt 5B» in June.",
    "«address:1600 Larkspur Avenue NW», Washington",
    "«address:221B Baker Street», London",
    "i live at «address:12 elm road» now",
    "My address is «address:943 Cedar Ridge».",
    "Change it to «address:517 Broadway, Suite 300», New York.",
    "Write to «address:P.O. Box 4471».",
  ],
};

const LEFT = {
  places: [
    "I fly from Charlotte to Orlando on May 20, flight HAT136.",
    "Is there a flight via Dallas, Austin or Phoenix?",
    "From JFK to San Francisco, then Santa Ana and St. Louis.",
    "We are going to Florence, then Buenos Aires.",
    "We land at John Wayne Airport.",
    "Charlotte would be better.",
    "Houston, Denver and Madison are all fine.",
    "Meet me at O'Hare or LaGuardia.",
    "She studied at George Mason University.",
  ],
  products: [
    "Ask Claude to fix the Jenkins job.",
    "My name is Claude.",
    "Claude Sonnet and Google Gemini both answered.",
    "Use my Visa, or the Gift Card, for Basic Economy.",
    "Kubernetes Liveness checks run every minute.",
    "Swap the Desk Lamp for the Smart Watch in Rose Gold.",
  ],
  code: [
    "class Parser extends Visitor { max_length = new Map(); }",
    "const { Ada, Grace } = require('./models');",
    "Content-Type: text/plain\nMax-Age: 60",
    '{"font":"Georgia","mode":"Max","order_id":"gift_card_7711","model":"gpt_mini_4"}',
    "Licensed under the Apache License, Version 2.0",
  ],
  words: [
    "Will you mark the bill as paid? May I see it in June?",
    "my name is not on the list",
    "It is a 20 minute drive, or 3 blocks down the street.",
    "I bought 1 Flash Drive and set api_key_2024.",
    "The order was placed on 2024-05-01.",
    "우리 고객님, 신규 회원님, 선생님, 오늘 날씨가 좋네요.",
  ],
  handles: ["My name is [name~k3x9q2], or [mia_li_3668~a1b2c3]."],
};

describe("findPeople", () => {
  describe.each(Object.entries(FOUND))("finds %s", (_, cases) => {
    it.each(cases)("%j", (answer) => {
      expect(marked(answer.replace(MARK, "$1"))).toBe(answer);
    });
  });

  describe.each(Object.entries(LEFT))("leaves %s", (_, cases) => {
    it.each(cases)("%j", (text) => {
      expect(marked(text)).toBe(text);
    });
  });

  it("reads prose behind JSON's escapes", () => {
    const text = String.raw`{"body":"Hello,\nJos\u00e9 Garc\u00eda lives at 9 Oak Lane.\nBye"}`;
    const found = findPeople(text).map(({ start, end, value }) => [text.slice(start, end), value]);
    expect(found).toEqual([
      [String.raw`Jos\u00e9`, "José"],
      [String.raw`Garc\u00eda`, "García"],
      ["9 Oak Lane", "9 Oak Lane"],
    ]);
  });

  it("gives spans in order that hold their values and do not overlap", () => {
    const sentences = Object.values(FOUND).flat();
    const words = sentences.flatMap((answer) => answer.replace(MARK, "$1").split(" "));
    const texts = fc.array(fc.constantFrom(...words), { maxLength: 40 });
    fc.assert(
      fc.property(texts, (parts) => {
        const text = parts.join(" ");
        let free = 0;
        for (const { start, end, value, reason } of findPeople(text)) {
          expect(start).toBeGreaterThanOrEqual(free);
          expect([value, reason]).toEqual([text.slice(start, end), "person"]);
          free = end;
        }
      }),
    );
  });
});

it("takes no trailer of a commit for a name", () => {
  const text = "End it with:\nCo-Authored-By: Claude";
  expect(marked(text)).toBe(text);
});
