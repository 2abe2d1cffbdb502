// These run in the page, in either release.

/** The GM's part, before anyone is timed: a crewed ship, money to spend, and eight fallen guards. */
export async function setTable() {
  const [api, { scene }, ship] = [game.starthrow, canvas, who("Kestrel")];
  const guard = sandbox.tokenDataOf(game.actors.getName("Dock guard"), scene);
  const fallen = await scene.createEmbeddedDocuments(
    "Token",
    Array.from({ length: 8 }, (_, index) => ({ ...guard, name: "Fallen", x: 700, y: index * 50 })),
  );
  await api.damage(fallen, "30", { apply: true });
  await api.seat(ship, who("Ilse Varga"), "pilot");
  await api.seat(ship, who("Bram Okoro"), "engineer");
  await api.pay(who("Bram Okoro"), 500);
  await sandbox.idle();
}

/** The milliseconds until an action's card is drawn, and until its last write has come back. `again` times the second go. */
export async function timeAction({ name, by, again = false }) {
  const [api, bram] = [game.starthrow, who("Bram Okoro")];
  const press = async (selector, label = /./) => {
    const match = () =>
      [...document.querySelectorAll(selector)].find((one) => label.test(one.ariaLabel ?? one.textContent.trim()));
    while (!match()) await pause(2);
    match().click();
  };
  const onSheet = async ({ sheet }, ...presses) => {
    await sheet.render({ force: true });
    for (const [selector, label] of presses) await press(selector, label);
  };
  const actions = {
    macro: {
      throw: () => api.throw(bram, "STR"),
      attack: () => api.attack(bram.items.getName("Combat Rifle")),
      jump: () => api.jump(who("Kestrel")),
      loot: () => api.loot(canvas.scene.tokens.filter((token) => token.name === "Fallen")),
    },
    sheet: {
      throw: () => onSheet(bram, ["[data-action=roll]"]),
      attack: () => onSheet(bram, ["[data-action=attack]", /Combat Rifle/]),
      purchase: () =>
        onSheet(
          bram,
          [".st-tabs button", /Gear/],
          [".st-sheet button", /^Shop$/],
          [".st-shop button", /^Buy Shotgun$/],
          [".st-shop button", /^Pay /],
        ),
      jump: () => onSheet(who("Kestrel"), [".st-sheet button", /^Jump$/], [".st-dialog button", /^Jump$/]),
    },
  };
  let landed = 0;
  Hooks.on("sandboxLanded", () => (landed = performance.now()));
  const time = async () => {
    const start = performance.now();
    const done = actions[by][name]();
    await nextCard();
    // In release 0.2.0 a card is drawn once its code has arrived.
    while (!document.querySelector(`[data-message-id="${last().id}"] .st-card`)) await pause(2);
    const drawn = performance.now();
    await done;
    while (performance.now() - landed < 500) await pause(50);
    return [drawn - start, Math.max(drawn, landed) - start];
  };
  canvas.scene.tokens.getName("Dock guard 1").object.setTarget(true);
  sandbox.dice(5, 5);
  // The time that it takes to find the button.
  await pause(1000);
  const first = await time();
  return again ? time() : first;
}
