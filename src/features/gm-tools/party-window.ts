import { actorAt, type Character } from "../../data/lookup.js";
import { faceOf } from "../../foundry/faces.js";
import { changesTo } from "../../foundry/hooks.js";
import { nameOf } from "../../foundry/map/names.js";
import { hasParticulates, PARTICULATES_FLAG } from "../../foundry/map/situation.js";
import { figuresOf, party, playerCharacters } from "../../foundry/map/tokens.js";
import { SYSTEM_ID, templatePath } from "../../foundry/system.js";
import { formatNumber, t } from "../../foundry/text/i18n.js";
import { Refusal } from "../../rules/refusal.js";
import { BLANK_THROW } from "../../rules/throw-spec.js";
import { update } from "../../state/documents.js";
import { mustBeGm } from "../../state/guards.js";
import { actionsFrom, type Handlers } from "../../ui/handlers.js";
import { openSheet } from "../../ui/open.js";
import type { ListRow, Section } from "../../ui/sections.js";
import { type Button, present, statusChips } from "../../ui/widgets.js";
import { StarthrowWindow } from "../../ui/window.js";
import { taskDialog } from "../tasks/index.js";
import { NOTICE, requestDialog } from "../throws/index.js";
import { endScene, restDialog, xpDialog } from "../time/index.js";

/** Switches anti-laser particulates for the scene in view, and returns whether they are now on. */
export async function toggleParticulates(): Promise<boolean> {
  mustBeGm();
  const { scene } = canvas;
  if (!scene) throw new Refusal("noScene");
  await update(scene, { [PARTICULATES_FLAG]: !hasParticulates(scene) });
  return hasParticulates(scene);
}

function rowOf(character: Character): ListRow<Action> {
  const { hp, ac, strain, maxStrain, effortPool, credits, xp, nextLevelXp } = character.system;
  return {
    name: nameOf(character),
    face: faceOf(character),
    open: { action: "openActor", key: character.uuid },
    chips: present(
      ...statusChips(character),
      character.system.isLevelDue && { label: t("Party.levelDue"), tone: "good" },
    ),
    cells: [
      `${hp.value} / ${hp.max}`,
      `${ac}`,
      `${strain.value} / ${maxStrain}`,
      effortPool.max > 0 ? `${effortPool.value} / ${effortPool.max}` : "–",
      formatNumber(credits),
      `${xp} / ${nextLevelXp}`,
    ],
  };
}

const HANDLERS = {
  openActor: (_party, uuid) => openSheet(actorAt(uuid)),
  requestThrow: (members, _key, click) => requestDialog(figuresOf(members), NOTICE, click),
  requestSave: (members, _key, click) => requestDialog(figuresOf(members), { ...BLANK_THROW, save: "physical" }, click),
  task: (members, _key, click) => taskDialog(figuresOf(members), "", click),
  endScene: (members, _key, click) => endScene(members, { ...click, passTime: true }),
  rest: (members, _key, click) => restDialog(members, { ...click, passTime: true }),
  awardXp: (members, _key, click) => xpDialog(members, undefined, click),
  particulates: toggleParticulates,
} satisfies Handlers<Character[]>;

type Action = keyof typeof HANDLERS;

class PartyWindow extends StarthrowWindow {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-party`,
    window: { title: "STARTHROW.Party.title" },
    position: { width: 760 },
    actions: actionsFrom(party, HANDLERS),
  };

  static override PARTS = { page: { template: templatePath("page") } };

  protected override watched = changesTo("Actor", "Item", "ActiveEffect", "Scene");

  protected view(): object {
    const asking = present<Button<Action>>(
      { action: "requestThrow", style: "roll", label: t("Dialog.requestThrow") },
      { action: "requestSave", style: "roll", label: t("Dialog.requestSave") },
      { action: "task", style: "roll", label: t("Occasion.task") },
      canvas.scene && {
        action: "particulates",
        label: t("Party.particulates"),
        pressed: hasParticulates(canvas.scene),
      },
    );
    const columns = ["Party.hp", "Sheet.ac", "Card.strain", "Sheet.effort", "Sheet.credits", "Sheet.xp"].map((key) =>
      t(key),
    );
    const upkeep: Button<Action>[] = [
      { action: "endScene", label: t("Occasion.endScene") },
      { action: "rest", label: t("Sheet.rest") },
      { action: "awardXp", label: t("Party.awardXp") },
    ];
    const sections: Section<Action>[] = [
      { columns, rows: playerCharacters().map(rowOf), empty: t("Party.empty") },
      { buttons: asking },
      { buttons: upkeep },
    ];
    return { sections };
  }
}

let shown: PartyWindow | undefined;

export function openParty(): Promise<unknown> {
  mustBeGm();
  return (shown ??= new PartyWindow()).render({ force: true });
}
