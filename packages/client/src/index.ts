export type { Evidence, MediaFile } from "@factgate/receipt";
