// What the markbook's own script borrows from the page's, since there must be only one storage.

import { followAll, recall, savedIds } from "../../page/storage.js";
import { change } from "../class/changes.js";
import { classes, currentClass, LIST, recordId } from "../class/classes.js";
import { classPicker, undoLine } from "../class/picker.js";

export const SCHOOL = {
  change,
  classes,
  classPicker,
  currentClass,
  followAll,
  LIST,
  recall,
  recordId,
  savedIds,
  undoLine,
};
