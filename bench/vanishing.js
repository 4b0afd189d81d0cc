import { inFreshProcess, ms, NOUGHTS, report } from "./measure.js";

report("first answer at vanishing", ms(inFreshProcess(NOUGHTS, 'chooseMove(Game.start("vanishing"))').ms));
