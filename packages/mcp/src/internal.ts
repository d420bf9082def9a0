// Shared with factgate's other packages. Any release may change it.
export { type Line, linesOf } from "./process/lines.js";
export { startChild } from "./process/start-child.js";
export { createRecorder, fileNameOf, findRecordings } from "./recordings.js";
export { isLoopback } from "./remote/loopback.js";
export { patientFetch } from "./remote/patient-fetch.js";
