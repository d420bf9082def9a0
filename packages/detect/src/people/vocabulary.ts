export const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** Before a name, these leave no doubt. */
export const HONORIFICS = setOf("mr mrs ms mx miss dr prof sir dame madam mme rev herr frau");

/** Offices that stand before a name, and as often before other words. */
export const OFFICES = setOf(`
  president senator sen rep governor gov mayor minister secretary ambassador chancellor chairman
  judge justice professor doctor nurse officer detective captain capt colonel col gen lt sgt
  sergeant coach pastor rabbi imam sheikh bishop pope king queen prince princess lord lady uncle aunt`);

/** They join the words of a name. */
export const PARTICLES = setOf("al el bin ibn ben de del della der den di da dos du la le van von");

/** A name after one of these is a place's. */
export const PLACE_OPENERS = setOf(`
  san santa santo sao são st saint fort ft port mount mt lake cape los las new north south east west
  rio tel monte puerto costa hotel cafe café casa chez hurricane`);

/** A name before one of these is that of a place, a firm or a thing. */
export const THING_ENDINGS = setOf(`
  street st avenue ave road rd boulevard blvd drive way square plaza center centre county city town
  valley river lake bay beach island islands creek springs heights falls mountain mountains park
  bridge station airport international intl terminal airlines airways air university college school
  academy institute library museum hospital clinic church cathedral temple stadium theater theatre
  hotel inn resort restaurant cafe grill bar pizza bakery salon spa store shop market mall
  inc corp corporation co company llc llp ltd plc gmbh group partners associates holdings capital
  bank energy motors systems services software labs technologies industries foundation fund
  award prize act day cup show times journal news magazine
  api sdk cli ui script server cloud code studio engine framework license licence public
  sans serif mono`);

/** Models, products, firms and terms of art that are named like people. */
export const PRODUCTS = setOf(`
  claude sonnet opus haiku gemini gemma llama mistral alexa siri cortana watson bard bert dall sora devin codex
  jenkins travis hudson ansible kafka cassandra django flask celery hugo jekyll gatsby
  ruby perl julia ada pascal haskell erlang java kotlin lua dart swift elm crystal scala delphi
  jasmine mocha karma jest chai sinon joi koa deno bun vite vue babel lerna mongo redis pino winston
  aurora athena apollo helm argo loki jaeger kibana grafana sentry vercel heroku okta
  jira asana trello figma canva slack stripe zoom skype adobe cisco oracle intel nvidia tesla dell
  sony nokia nike toyota honda ford boeing disney amazon google meta apple mozilla safari opera chrome
  kubernetes docker linux ubuntu debian fedora darwin unix mac android arial helvetica roboto monaco
  visa mastercard amex paypal venmo zelle delta hilton marriott hyatt hertz avis uber lyft
  unicode boolean gregorian huffman levenshtein fibonacci fourier euler gauss markov bayes
  diffie hellman luhn bezier hamming merkle zod ajv json yaml sql`);

/** Words of dates, peoples, faiths and greetings that the lists also have as someone's name. */
export const NOT_ALONE = setOf(`
  january february march april may june july august september october november december
  jan feb mar apr jun jul aug sep sept oct nov dec
  monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun
  america england britain scotland wales jr sr
  christmas easter god allah christ christian muslim islam hindu arab latin roman english french
  german dutch irish danish thai ok okay ciao hola lorem ipsum foo baz max min`);
