// The names under which the OpenAPI document lists shapes. Generated clients make types of them.
import * as wire from "@factgate/client/internal";
import { mediaFile } from "@factgate/receipt";
import { evidenceItem } from "@factgate/receipt/internal";
import { snapshotShape } from "../syncer/snapshot-shape.js";
import { draftAnswer, draftRequest, previewAnswer, previewRequest } from "./contract-shapes.js";
import { statusAnswer } from "./operation-shapes.js";
import { projectAnswer, projectRequest, routeAnswer, routeRequest } from "./projection-shapes.js";
import { checkAnswer, checkRequest, schemaRequest, strictAnswer } from "./schema-shapes.js";
import { projection } from "./shapes.js";

export const REQUEST_SHAPES = {
  CheckRequest: checkRequest,
  Closing: wire.closing,
  DraftRequest: draftRequest,
  Evidence: evidenceItem,
  HostedFile: wire.hostedFile,
  PreviewRequest: previewRequest,
  ProjectRequest: projectRequest,
  RouteRequest: routeRequest,
  RunRequest: wire.runRequest,
  StrictRequest: schemaRequest,
};

export const ANSWER_SHAPES = {
  Acceptance: wire.acceptance,
  CheckAnswer: checkAnswer,
  CreatedRun: wire.createdRun,
  DraftAnswer: draftAnswer,
  ErrorEnvelope: wire.errorEnvelope,
  FinishedRun: wire.finishedRun,
  FormatList: wire.formatList,
  MediaFile: mediaFile,
  OutputError: wire.outputError,
  PreviewAnswer: previewAnswer,
  ProjectAnswer: projectAnswer,
  Projection: projection,
  RouteAnswer: routeAnswer,
  RunError: wire.runError,
  RunEvent: wire.runEvent,
  RunPage: wire.runPage,
  RunReceipt: wire.runReceipt,
  Snapshot: snapshotShape,
  Status: statusAnswer,
  StrictAnswer: strictAnswer,
  Violation: wire.violation,
};
