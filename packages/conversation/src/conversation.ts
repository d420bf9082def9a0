import type { Evidence } from "@factgate/grounding";
import type { Admission, ToolDetails } from "./call.js";
import type { Kinds } from "./handles/reveal.js";
import type { Scanned } from "./hiding/protect.js";
import type { PolicyOptions } from "./options.js";
import type { ReadMoreRequest } from "./pages/read-more.js";
import type { Passage } from "./passages/passage.js";
import type { ReviewedTool, Withheld } from "./policy/review.js";
import type { Received } from "./receive/receive.js";
import type { ReplyOptions } from "./receive/take-reply.js";
import type { SavedConversation } from "./saved.js";
import type { Speaker } from "./source.js";
import type { Revealer } from "./text/reveal-text.js";
import type { OfferedTool, OfferOptions } from "./tools/offer.js";
import type { Answer, View } from "./view.js";

export interface ReceiveOptions extends ReplyOptions {
  /** Those that `admit` gave. */
  readonly arguments?: unknown;
}

/** The boundary around one chat. It sees every tool call and every reply. */
export interface Conversation {
  /** Whether a door may pass on the images and sounds of tools. */
  readonly media: boolean;
  /** Whether it has contracts or a policy for tools, which hold only where a door sees each call. */
  readonly hasRules: boolean;
  /**
   * Checks a call before it is made, and puts its handles back.
   *
   * @example
   * const call = await conversation.admit("mail.send", { to: handle });
   * const { text } = call.ok ? await call.run(sendMail) : call;
   */
  admit<Arguments>(id: string, args: Arguments, tool?: ToolDetails): Promise<Admission<Arguments>>;
  /**
   * A tool as a model has to see it: its schema takes a handle wherever one may go.
   *
   * @example
   * const { inputSchema } = await conversation.offer("mail.send", { inputSchema: schema });
   */
  offer<Tool extends OfferedTool>(id: string, tool: Tool, options?: OfferOptions): Promise<Tool>;
  /**
   * The tools among these that must not be offered: the policy denies them, or a rule that is meant
   * for them is misspelt, and would guard nothing.
   *
   * @example
   * conversation.review([{ id: "db.drop_table" }]); // [{ id: "db.drop_table", rule: "denied", … }]
   */
  review(tools: readonly ReviewedTool[]): Withheld[];
  /**
   * Whether a tool has a contract, or the policy may deny it or ask about it. Also `true` while its
   * contract cannot be fetched.
   *
   * @example
   * await conversation.hasRuleFor("crm.get");
   */
  hasRuleFor(id: string): Promise<boolean>;
  /**
   * Says that your door guards this tool, which a model calls by `name`. A guard at the model call
   * then leaves its calls and results to you.
   *
   * @example
   * conversation.claim("crm.get", "get_customer");
   */
  claim(id: string, name?: string): void;
  /**
   * Whether a door has claimed this id or name.
   *
   * @example
   * conversation.isClaimed("get_customer");
   */
  isClaimed(name: string): boolean;
  /**
   * For a door at the model call: the parts of a request with handles. One can teach another, and
   * nothing is cut for size.
   *
   * @example
   * const [text] = await conversation.protectAll([{ from: "user", value: "I am ada@example.com." }]);
   */
  protectAll(passages: readonly Passage[]): Promise<unknown[]>;
  /**
   * A new conversation with the same options, which has seen nothing. With `sharesHandles`, the two
   * have one set of handles, and only their evidence and refs are apart.
   *
   * @example
   * const chat = template.fork();
   */
  fork(options?: { readonly sharesHandles?: boolean }): Conversation;
  /**
   * Replaces the policy, here and in every fork of the same conversation. Handles, evidence and refs
   * stay. A bad policy throws, and changes nothing.
   *
   * @example
   * conversation.setPolicy(await loadPolicy("policy.yaml"));
   */
  setPolicy(policy: PolicyOptions): void;
  /**
   * What a model is shown of a reply whose call is not at hand. Only `id` chooses the contract.
   *
   * @example
   * const { text } = await conversation.receive("crm.get", customer, { arguments: { id: "C-7" } });
   */
  receive(id: string, reply: unknown, options?: ReceiveOptions): Promise<Received>;
  /**
   * The next part of something that was cut, its last part, or the parts that hold `search`. It checks
   * the request, so pass on what the model wrote.
   *
   * @example
   * const { text } = conversation.readMore({ ref: view.more[0].ref, search: "failed" });
   */
  readMore(request: ReadMoreRequest | Readonly<Record<string, unknown>>): Answer;
  /**
   * A function that admits, executes and receives. It throws only for an abort.
   *
   * @example
   * const view = await conversation.wrap("crm.get", getCustomer)({ id: "C-7" });
   */
  wrap<Arguments, Rest extends unknown[]>(
    id: string,
    execute: (args: Arguments, ...rest: Rest) => unknown,
  ): (args: Arguments, ...rest: Rest) => Promise<View>;
  /**
   * What the user typed, or with `from: "app"` a system prompt, with handles. It becomes evidence.
   *
   * @example
   * await conversation.protect("I am ada@example.com."); // "I am [email~k3x9q2]."
   */
  protect(text: string, options?: { readonly from?: Speaker }): Promise<string>;
  /**
   * A handle for a value that the app knows. From then on the value is hidden wherever it turns up.
   *
   * @example
   * const system = `You help ${conversation.hide(user.name, "name")}.`;
   */
  hide(value: unknown, kind: string): string;
  /**
   * What a model would see of a text, with the place and the reason of each handle. It is no evidence.
   *
   * @example
   * const { spans } = await conversation.scan("PASSWORD=not-real-42"); // [{ start: 9, end: 20, … }]
   */
  scan(text: string): Promise<Scanned>;
  /**
   * Makes what the user said evidence, as it is. To hide what is personal in it, use `protect`.
   *
   * @example
   * conversation.addUserText("Refund ORD-12, please.");
   */
  addUserText(text: string): void;
  /**
   * What the user said and the model could see and wrote, with handles and never their values.
   *
   * @example
   * groundOutput(output, conversation.evidence(), { seenIn: { order_id: "user" } });
   */
  evidence(): Evidence[];
  /**
   * For your own screen or database: a copy with handles put back, but never inside a link or a tag.
   *
   * @example
   * conversation.reveal(`I wrote to ${handle}.`, ["email"]); // "I wrote to ada@example.com."
   */
  reveal<Value>(value: Value, kinds: Kinds): Value;
  /**
   * `reveal` for text that comes in chunks.
   *
   * @example
   * const shown = textStream.pipeThrough(conversation.revealStream(["email"]));
   */
  revealStream(kinds: Kinds): TransformStream<string, string>;
  /**
   * The same without a stream.
   *
   * @example
   * const revealer = conversation.revealer(["email"]);
   * const shown = chunks.map((chunk) => revealer.write(chunk)).join("") + revealer.end();
   */
  revealer(kinds: Kinds): Revealer;
  /**
   * The reverse of `reveal`, for history that comes back from a browser.
   *
   * @example
   * conversation.conceal("I wrote to ada@example.com."); // "I wrote to [email~k3x9q2]."
   */
  conceal<Value>(value: Value): Value;
  /**
   * JSON for the option `saved`. It holds the hidden values, so it belongs on the server.
   *
   * @example
   * const resumed = createConversation({ contracts, saved: conversation.save() });
   */
  save(): SavedConversation;
}
