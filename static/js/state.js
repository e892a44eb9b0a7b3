// All that the page remembers between events. main.js makes it, and passes it to whatever needs it.
import { Regions } from "./page/regions.js";
import { Pool } from "./pool.js";
import { Store } from "./store/store.js";

/** `screens` has what each screen adds to the usual handling: see question.js. */
export const newState = (engine, screens) => ({
  engine,
  screens,
  store: new Store(),
  regions: new Regions(),
  pool: new Pool(),
  channels: {}, // by name, as in poker/web/runtime/conversation.py
  migration: null, // a promise, once it has begun

  screen: "",
  address: "",
  undoable: [], // earlier addresses on this screen
  typing: { box: null, timer: 0 },
  trail: [], // [address, afresh] for each place that cards can be carried from
  onCarried: null,

  inferredGame: "", // what Python took the cards for, where no game is named
  ties: new WeakMap(), // for each tied input, what it held for which cards
  nextToTap: null, // in a whole hand, the cards or buttons that were last brought into view
  touchedSlider: null,
  picker: {
    field: null,
    textWhenChosen: "",
    chosen: { rank: "", suit: "" },
    lastTap: null, // if it placed a card
  },
  rangeEditor: {
    field: null,
    player: "",
    stroke: null,
    queue: Promise.resolve(),
    waitingForSlider: false,
    asked: { action: {} },
    undoable: [], // the text before each edit since the dialog opened, and the kind of edit
  },
  lists: {
    held: {}, // by field, a text that the address has only a key for; `lost` if this tab lacks it
    longTexts: new Map(), // by key
    typingIn: null, // a run of typing is one step for Undo, so it keeps one key
    asked: {},
    opening: null, // the name and text of a file that is being read
  },
  importing: false,
  backup: { file: null, restoring: false },
});
