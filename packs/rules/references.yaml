entries:
  - key: player-reference
    name: Player reference
    pages:
      - key: reference
        name: At the table
        text: |
          ## Trying something

          Say what you do. If it could go wrong, the GM names a **throw**: 2d6 plus a skill level or a characteristic's
          dice modifier (DM), against a target that is usually 8+. Equal or beat it and you succeed. The margin, above
          or below, is your **Effect**. An untrained skill gives −1. Try [[/throw STR 8+]] or
          [[/throw Notice difficult]].

          @Table[difficulties]

          Against someone who resists, you both throw and the higher total wins. Ties are thrown again. To help a
          friend, throw first, and have them press **Carry** on your card: their next throw or attack gets from −2 to
          +2, by your Effect.

          ## Your turn in a fight

          Initiative is 1d8 + DEX DM, and lasts the whole fight. On your turn you **move** 10 m and take one **main
          action**: attack, reload, ready something stowed, stabilise a friend or use a technique.

          - **To hit:** d20 + skill (−2 untrained) + class bonus + characteristic DM, against armour class (AC). Target
            a token and press the weapon's d20 button; [[/attack]] uses your first readied weapon. With no target, press
            **Add targets** on the card.
          - **Damage:** the weapon's dice + the same characteristic DM.
          - **Burst:** +2 to hit and +2 damage. It spends three rounds, or puts −1 on that gun's ammo check.
          - **Shock:** many melee weapons hurt a lightly armoured target even when they miss.
          - **Engaged:** with an enemy beside you who is armed for melee, you cannot fire a two-handed weapon at all.

          @Table[situations]

          Get behind something: walls count as cover. A grenade catches everyone within 5 m, friends too. At level 1 a
          single bullet can put you down. Rifles do nothing to a tank: for that, find a Heavy weapon or a demolition
          charge.

          ## Saving yourself

          A save is d20 + level + the better of two DMs, usually against 15.

          - [[/save physical]]: STR or CON, against poison, disease and exhaustion.
          - [[/save evasion]]: DEX or INT, against blasts and sudden falls.
          - [[/save mental]]: WIS or CHA, against attacks on the mind.

          ## Getting hurt

          At 0 hit points (HP) you have six rounds to live. A friend stabilises you by throwing Heal + INT or DEX DM,
          with **Stabilise**, under **Medicine** on their Play tab.

          @Table[stabilise]

          You then have 1 HP and are **Frail**: rest does not heal you, and another fall to 0 kills you. A week of care
          ends it, and so does **Treat Frail**, a Heal throw of 10+.

          **First aid** gives back 1d6 + Heal and costs you 1 **Strain**. At your Strain limit it stops working. A
          night's rest gives back your level in HP and takes off 1 Strain.

          ## After the fight

          Unless your table counts every bullet, or none, make an [[/ammo]]{ammo check} for each bullet gun that you
          fired: Shoot + WIS DM. Fail, and that gun is empty until you press **Resupply** on the Gear tab. The check is
          rolled for you when the GM ends a combat in the turn tracker.

          @Table[ammo]

          ## Chases and money

          In a chase, its card has your seat's buttons in each turn. Whoever throws higher may attack.

          **Take** your share from a loot card, and buy or sell in the [[/shop]]{shop}. Your **Account** tab lists your
          receipts and bills.

          ## Easy to forget

          - A **warrior** can, once a scene, press **Turn it into a hit** on a miss, or **Cancel this hit** on a hit
            taken.
          - An **expert** can, once a scene, press **Reroll** on a failed throw.
          - A **psychic** gets Effort back on releasing a held technique, at the end of the scene, or after a night's
            rest, as the technique says.

          Everything else is in @Link[rules/full-rules]{the full rules} and @Link[rules/using].
  - key: gm-screen
    name: GM screen
    pages:
      - key: screen
        name: Behind the screen
        text: |
          ## Throws and saves

          @Table[difficulties]

          A link acts for the selected tokens. With none selected, and no character of your own, it asks which actors it
          is for.

          Ask the selected tokens, or else the party: [[/request Notice 8+]], [[/request Sneak 8+]],
          [[/request Exert 8+]]. One against another: [[/opposed Sneak vs Notice]]. Saves are d20 against 15:
          [[/save physical]], [[/save evasion]], [[/save mental]]. An NPC adds its save bonus to every
          save, and its one skill DM to every throw unless it lists what it is good at.

          **Carry** takes a throw into a later roll: +1 for a success and −1 for a failure, doubled at an Effect of 6
          either way, and at most 2 in all. A group succeeds if half of it does. **Edit the skill list**, in the
          settings, adds and renames skills.

          ## Attacks

          @Table[situations]

          - No shot beyond maximum range, and no two-handed shot while engaged.
          - **Cover:** typical if walls hide one or two of the target's corners, and perfect if more. A cover status
            replaces that. It is ignored against a target that is adjacent and prone.
          - **Burst:** +2 to hit, +2 damage. **Energy weapon,** unless Heavy: +1 to hit.
          - **Shock:** the least that a melee attack deals to a target at or below the Shock's AC, hit or miss.
          - **Blast:** 5 m for a grenade and 10 m for a charge, stopped by walls. People are AC 10, and take half on an
            Evasion save. Roll a grenade from a sheet, so that its card offers the save. With a plain [[/damage 2d6]],
            press **½** for those who save.

          Select a squad, and [[/attack]] fires a volley. [[/forecast]] shows how a fight is likely to go. **Use** on an
          NPC's ability posts it for your targets. An [[/execute]]{execution} is Shoot + DEX at 6+, 8+ or 10+ by range,
          or no roll in melee, and then a Physical save or 0 HP.

          ## Damage against armour

          @Table[armour]

          Halve first, then subtract DR. Armour piercing (AP) lowers DR. A vehicle has −4 AC when still, and adds its
          driver's Pilot level when moving.

          A demolition charge is [[/damage 3d10 heavyTl4]]{3d10 from outside} or
          [[/damage 3d10 heavyTl4 inside]]{3d10 from inside}. Select the token that takes the damage.

          ## Ships under fire

          @Table[flight]

          - **Small arms,** TL4 or better, wear down a capital hull by 1d6 every ten minutes, with no DR.
          - **A battery** calls for three Pilot throws. Each failure is [[/damage 2d10 shipGun ap 20]]. A run rolls that
            for you: [[/battery 8]]{8+}, [[/battery 9]]{9+} or [[/battery 10]]{10+}.

          ## Chases

          Select the quarry and target the pursuers for a [[/chase]]{chase} or a [[/chase dogfight]]{dogfight}. Each
          turn is Pilot + Speed. Whoever is above attacks at −2, or at +0 with a lead of 3; from below only a turret
          fires, at −4. A lead of 3 in two turns running ends a chase, and so do five turns. A dogfight goes on until
          someone above every opponent breaks off, with Pilot + Speed 10+.

          Once a turn, each station may patch, hail, or throw 8+ and carry a success: the engineer's Fix to the pilot, the sensors'
          Notice to a gunner, and the captain's Lead to either.

          ## Morale

          Good moments to check are a side's first loss, and when half of it is down. Roll
          [[/morale]]{once for the group}, [[/morale -1]]{at −1} or [[/morale each]]{for each NPC}.

          @Table[morale]

          ## Strangers

          Roll [[/reaction -1]]{at −1}, [[/reaction]]{with no DM} or [[/reaction +1]]{at +1}. Players do not see the
          result.

          @Table[reaction]

          ## The fallen

          At 0 HP an NPC is dead, a vehicle wrecked and a ship crippled. Non-lethal damage only knocks people out. A
          character lasts six rounds, and is stabilised by Heal + INT or DEX DM: pick **Stabilise** under **Medicine**
          on the helper's sheet.

          @Table[stabilise]

          ## After the fight

          The ammo check is Shoot + WIS DM for each bullet gun fired, at −1 if it fired a burst. Ending a combat in the
          turn tracker rolls it; after any other fight, [[/ammo]]{call for it}. Back at a shop or an armoury,
          [[/ammo resupply]]{resupply}.

          @Table[ammo]

          @Table[experience]

          ## Between the fights

          Select the fallen for their [[/loot]]{loot}, or open the [[/shop]]{shop}, where gear sells for half. A
          [[/jump]]{jump} is Pilot + INT 7+ and one load of fuel, and takes 6 days at the full rating, or 12 on a
          failure. Fuel is 500 a load, repairs 1,000 a hit point, life support 20 a day each, and freight, on the
          **Hold** tab, pays 50 a ton for each hex. Bills are on the **Account** tab: a mortgage is 1/240 of the ship's
          cost every 30 days, and upkeep 5% every 180.

          Draw these privately, since many hold a twist: @Link[tables/jobs], @Link[tables/complications],
          @Link[tables/cargoes], @Link[tables/passengers], @Link[tables/ports], @Link[tables/worlds],
          @Link[tables/trades], @Link[tables/ship-trouble],
          @Link[tables/pocket-loot], @Link[tables/motives], @Link[tables/rumours], @Link[tables/people-names] and
          @Link[tables/ship-names].

          The detail, and the reason for each ruling, is in @Link[rules/full-rules]{the full rules}. For commands and
          macros, see @Link[rules/using#gm-tools]{the GM's tools}.
