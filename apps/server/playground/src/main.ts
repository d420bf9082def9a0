import { contractView } from "./contract/contract-view.js";
import { ignoreStrayDrops } from "./editor/file-input.js";
import { warnBeforeLoss } from "./editor/kept-document.js";
import { hiddenView } from "./hidden/hidden-view.js";
import { runsView } from "./runs/runs-view.js";
import { schemaView } from "./schema/schema-view.js";
import { startKeyPanel } from "./shell/key-panel.js";
import { startRouter } from "./shell/router.js";

ignoreStrayDrops();
warnBeforeLoss();
startKeyPanel();
startRouter({ hidden: hiddenView, contract: contractView, schema: schemaView, runs: runsView });
