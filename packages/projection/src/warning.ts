export type WarningCode =
  | "path_not_found"
  | "rows_are_lists"
  | "not_a_list"
  | "empty_rows"
  | "schema_mismatch"
  | "names_nothing"
  | "sensitive_include";

/** Something a reviewer should look at. It never stops a projection. */
export interface Warning {
  code: WarningCode;
  /** From the root of the reply. */
  path: string;
  message: string;
}
