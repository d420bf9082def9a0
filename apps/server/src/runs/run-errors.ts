import { ServiceError } from "../service-error.js";

export const noSuchRun = () => new ServiceError("not_found", "There is no such run.");

export const runFinished = () =>
  new ServiceError("run_finished", "The run is finished, and takes no more.");
