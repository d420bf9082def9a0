export const MAX_DEPTH = 10;
export const MAX_PROPERTIES = 5000;
export const MAX_ENUM_VALUES = 1000;
export const MAX_STRING_LENGTH = 120_000;
