entries:
  - key: request-throw
    name: Request a throw
    icon: rolling-dices
    command: |
      // Asks the selected tokens, or the party. Without the dialog it asks at once.
      const { request, selectedOrParty, warn } = game.starthrow;
      await request(selectedOrParty(), "Notice 8+", { dialog: true }).catch(warn);
  - key: request-save
    name: Request a save
    icon: dodging
    command: |
      const { request, selectedOrParty, warn } = game.starthrow;
      await request(selectedOrParty(), "Evasion save", { dialog: true }).catch(warn);
  - key: opposed-throw
    name: Opposed throw
    icon: shaking-hands
    command: |
      // Two selected tokens, or the selected token against your target.
      const { opposed, selected, warn } = game.starthrow;
      const [first, second] = selected();
      await opposed(first, "Sneak", second, "Notice", { dialog: true }).catch(warn);
  - key: squad-morale
    name: Squad morale
    icon: flying-flag
    command: |
      // Shift-click for a DM, or for one roll each.
      const { morale, selected, warn } = game.starthrow;
      await morale(selected(), { dialog: event?.shiftKey }).catch(warn);
  - key: volley
    name: Volley
    icon: crosshair-arrow
    command: |
      // The selected tokens attack your targets, or else the enemies that they can see. Shift-click for cover or a DM.
      const { volley, selected, warn } = game.starthrow;
      await volley(selected(), { dialog: event?.shiftKey }).catch(warn);

  - key: chase
    name: Chase
    icon: checkered-flag
    command: |
      // The selected tokens flee from your targets. The dialog offers anyone else, and a dogfight.
      const { chase, selected, targets, warn } = game.starthrow;
      await chase(selected(), targets(), { dialog: true }).catch(warn);
  - key: loot
    name: Loot
    icon: swap-bag
    command: |
      // Puts all that the selected tokens carry on one card. Name a second actor to give it all to them.
      const { loot, selected, warn } = game.starthrow;
      await loot(selected()).catch(warn);
  - key: shop
    name: Shop
    icon: shop
    command: |
      // For the selected token or your character. A GM with neither stocks a shop to post.
      await game.starthrow.openShop().catch(game.starthrow.warn);
  - key: jump
    name: Jump
    icon: vortex
    command: |
      const { jump, selected, warn } = game.starthrow;
      await jump(selected()[0], { dialog: true }).catch(warn);
  - key: forecast
    name: Forecast
    icon: histogram
    command: |
      await game.starthrow.openForecast().catch(game.starthrow.warn);

  - key: reaction
    name: Reaction
    icon: conversation
    command: |
      // One selected NPC keeps it as their attitude. Shift-click for a DM.
      const { reaction, selected, warn } = game.starthrow;
      const [only, second] = selected();
      const actor = !second && (only?.actor ?? only)?.type === "npc" ? only : undefined;
      await reaction({ actor, dialog: event?.shiftKey }).catch(warn);
  - key: task
    name: Task
    icon: checklist
    command: |
      // A scene of several throws. The dialog asks what it is, and who takes part.
      const { task, party, warn } = game.starthrow;
      await task(party(), "", { dialog: true }).catch(warn);
  - key: damage-or-heal
    name: Damage or heal
    icon: heart-minus
    command: |
      const { damage, selected, warn } = game.starthrow;
      await damage(selected(), "1d6", { weaponClass: "smallArms", ap: 0, apply: true, dialog: true }).catch(warn);
  - key: ammo-check
    name: Ammo check
    icon: bullets
    command: |
      const { ammoCheck, selectedOrParty, warn } = game.starthrow;
      await ammoCheck(selectedOrParty()).catch(warn);
  - key: resupply
    name: Resupply
    icon: ammo-box
    command: |
      const { resupply, selectedOrParty, warn } = game.starthrow;
      await resupply(selectedOrParty()).catch(warn);
  - key: end-scene
    name: End scene
    icon: theater-curtains
    command: |
      const { endScene, party, warn } = game.starthrow;
      await endScene(party(), { passTime: true }).catch(warn);
  - key: rest
    name: Rest
    icon: night-sleep
    command: |
      const { rest, party, warn } = game.starthrow;
      await rest(party(), { nights: 1, passTime: true, dialog: true }).catch(warn);
  - key: award-xp
    name: Award XP
    icon: upgrade
    command: |
      const { awardXp, party, warn } = game.starthrow;
      await awardXp(party(), 3, { dialog: true }).catch(warn);
  - key: party
    name: Party
    icon: three-friends
    command: |
      await game.starthrow.openParty().catch(game.starthrow.warn);
  - key: sustained-fire
    name: Sustained fire
    icon: laser-burst
    command: |
      // At your target, or else at the selected ship.
      const { sustainedFire, selected, targets, warn } = game.starthrow;
      await sustainedFire(targets()[0] ?? selected()[0], { minutes: 10, tl: 4, dialog: true }).catch(warn);
  - key: battery-run
    name: Battery run
    icon: anti-aircraft-gun
    command: |
      const { batteryRun, selected, targets, warn } = game.starthrow;
      await batteryRun(targets()[0] ?? selected()[0], { target: 8, dialog: true }).catch(warn);
  - key: toggle-particulates
    name: Toggle particulates
    icon: smoke-bomb
    command: |
      await game.starthrow.toggleParticulates().catch(game.starthrow.warn);
  - key: first-scenario
    name: Bring in the first scenario
    icon: open-book
    command: |
      await game.starthrow.importScenario().catch(game.starthrow.warn);
