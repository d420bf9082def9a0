import { contractView } from "./contract-view.js";
import { runsView } from "./runs/runs-view.js";
import { schemaView } from "./schema-view.js";
import { startKeyPanel } from "./shell/key-panel.js";
import { startRouter } from "./shell/router.js";

startKeyPanel();
startRouter({ contract: contractView, schema: schemaView, runs: runsView });
