/** Something that a contract lets through or applies to, and then the terms on which it does. */
export type Entry = readonly [subject: string, ...terms: string[]];
