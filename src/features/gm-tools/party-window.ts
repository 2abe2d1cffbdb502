import { actorAt, type Character, isStarship } from "../../data/lookup.js";
import { locate } from "../../foundry/charts.js";
import { changesTo } from "../../foundry/hooks.js";
import { figuresOf, party } from "../../foundry/map/tokens.js";
import { SYSTEM_ID, templatePath } from "../../foundry/system.js";
import { BLANK_THROW } from "../../rules/throw-spec.js";
import { actionsFrom, type Handlers } from "../../ui/handlers.js";
import { openSheet } from "../../ui/open.js";
import { StarthrowWindow } from "../../ui/window.js";
import { carryOutWaiting } from "../craft/index.js";
import { endSessionDialog, newestPage, sharePage, unsharedPage } from "../sessions/index.js";
import { taskDialog } from "../tasks/index.js";
import { NOTICE, requestDialog } from "../throws/index.js";
import { endScene, restDialog, xpDialog } from "../time/index.js";
import { type PartyAction, partySections } from "./party-view.js";

const HANDLERS = {
  openActor: (_party, uuid) => openSheet(actorAt(uuid)),
  requestThrow: (members, _key, click) => requestDialog(figuresOf(members), NOTICE, click),
  requestSave: (members, _key, click) => requestDialog(figuresOf(members), { ...BLANK_THROW, save: "physical" }, click),
  task: (members, _key, click) => taskDialog(figuresOf(members), "", click),
  endScene: (members, _key, click) => endScene(members, { ...click, passTime: true }),
  rest: (members, _key, click) => restDialog(members, { ...click, passTime: true }),
  awardXp: (members, _key, click) => xpDialog(members, undefined, click),
  endSession: (_party, _key, click) => endSessionDialog(click),
  share() {
    const entry = unsharedPage();
    return entry && sharePage(entry);
  },
  carryOut(_party, uuid) {
    const ship = actorAt(uuid);
    return ship && carryOutWaiting(ship);
  },
  openPage: () => openSheet(newestPage() ?? null),
  showChart(_party, uuid) {
    const ship = actorAt(uuid);
    return isStarship(ship) && openSheet(locate(ship)?.chart ?? null, { ship: uuid });
  },
} satisfies Record<PartyAction, Handlers<Character[]>[string]>;

class PartyWindow extends StarthrowWindow {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-party`,
    classes: ["st-party"],
    window: { title: "STARTHROW.Party.title" },
    position: { width: 760 },
    actions: actionsFrom(party, HANDLERS),
  };

  static override PARTS = { page: { template: templatePath("page") } };

  protected override watched = [...changesTo("Actor", "Item", "ActiveEffect", "JournalEntry"), "updateWorldTime"];

  protected view(): object {
    return { sections: partySections() };
  }
}

let shown: PartyWindow | undefined;

export function openParty(): Promise<unknown> {
  return (shown ??= new PartyWindow()).render({ force: true });
}
