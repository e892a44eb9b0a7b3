// Makes the page's state, and sets up each part with it.
import { setUpCarry } from "./carry.js";
import { startMigration } from "./channel.js";
import { engine } from "./engine.js";
import { setUpPicker } from "./form/picker.js";
import { setUpTools } from "./form/tools.js";
import { keepOffline, watchForUpdates, workers } from "./offline.js";
import { isLoading, setUpLoading } from "./page/loading.js";
import { applyLook, setUpLook } from "./page/look.js";
import { setUpSliders } from "./page/swipes.js";
import { open, setUpQuestion } from "./question.js";
import { data } from "./screens/data.js";
import { hand } from "./screens/hand.js";
import { lists } from "./screens/lists.js";
import { odds } from "./screens/odds.js";
import { play } from "./screens/play.js";
import { pushFold } from "./screens/push-fold.js";
import { setUpRangeEditor } from "./screens/range-editor.js";
import { review } from "./screens/review.js";
import { newState } from "./state.js";

const screens = {
  data,
  hand,
  icm: { inPlace: true },
  lists,
  odds,
  play,
  "push-fold": pushFold,
  review,
};
export const state = newState(engine, screens);

startMigration(state);
setUpLoading(state);
setUpLook(state);
setUpSliders(state);
setUpPicker(state);
setUpTools(state);
setUpRangeEditor(state);
setUpCarry(state);
for (const screen of Object.values(state.screens)) screen.setUp?.(state);
setUpQuestion(state);

// Until the site has been kept on this device, it is a first visit.
if (!location.hash && !workers?.controller) history.replaceState(null, "", "#start");
applyLook(state);
open(state, "link");
watchForUpdates(
  state.pool,
  () => !isLoading(state) && (navigator.userActivation?.hasBeenActive ?? true),
);
engine.whenReady().then(() => keepOffline(engine));
