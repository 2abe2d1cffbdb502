entries:
  - key: full-rules
    name: Full rules
    pages:
      - key: characteristics
        name: Characteristics
        text: |
          _This text was written by a language model. It is unofficial, and no publisher has approved it._

          Starthrow settles tasks with two six-sided dice, and attacks and saves with a d20. Round fractions down unless
          told otherwise. A **ruling** marks a place where the rules could be read in more than one way: it says which
          way the system goes, and why. For the buttons, see @Link[rules/using].

          ## The six scores

          - **Strength (STR):** lifting, carrying and hitting hard.
          - **Dexterity (DEX):** aim, balance and speed of hand.
          - **Constitution (CON, or END):** stamina and toughness.
          - **Intelligence (INT):** reasoning and memory.
          - **Wisdom (WIS, or EDU):** judgement and awareness.
          - **Charisma (CHA, or SOC):** presence and standing.

          You can type either abbreviation anywhere. The setting **Show END, EDU and SOC** chooses which is shown.

          ## Dice modifiers

          A score lies between 0 and 33. What you add to the dice is its **dice modifier (DM)**, read from one of two
          scales. The 2d6 scale is the default, and carries on past this table at +1 for every three points.

          @Table[scale2d6]

          The 3d6 scale suits characters whose scores were rolled on three dice.

          @Table[scale3d6]

          > **Ruling.** Each character keeps their own scale. The setting **Scale for new characters** changes no
          > existing one. _Why:_ the same score of 12 is worth +2 on the first table and nothing on the second, so
          > switching scale, by a setting or an import, would quietly rewrite a character.
      - key: throws
        name: Throws
        text: |
          When something could fail and failing would matter, make a **throw**: 2d6 plus one skill level or one
          characteristic DM. It succeeds if the total equals or beats the target.

          The total less the target is the **Effect**, which tells the GM how well or how badly it went. Double ones and
          double sixes are ordinary results. The card gives the Effect a word, which changes no result.

          | Effect | −6 or less | −5 to −1 | 0              | +1 to +5 | +6 or more |
          | ------ | ---------- | -------- | -------------- | -------- | ---------- |
          | Word   | Disaster   | Failure  | Narrow success | Success  | Triumph    |

          Say what a throw is for in its dialog, or after a # in a command, and the card leads with those words.


          > **Example.** Ines has STR 10, for a DM of +1, and must force a hatch: [[/throw STR 8+]]. Her dice show 2 and
          > 3, for a total of 6. She fails, with Effect −2.

          ## Targets

          The GM can name any whole number. Five have names, shown here with the chance of success. When nobody says, a
          throw is Difficult, so [[/throw Notice difficult]] means 8+. "Easy" is accepted for Routine.

          @Table[difficulties]

          A throw can call for a skill and a characteristic together, and can have a DM for circumstances on top:
          [[/throw Shoot+WIS 7+ DM-2]].

          ## Skills

          A trained skill has a level from 0 to 4, and adds that level. An **untrained** skill adds −1; the setting
          **Untrained DM** changes this, for tables that prefer −3. For a skill of one character's own, press **Add a
          skill** on the sheet in Edit mode.

          Here are the skills, each beside its usual characteristic. A click on a skill adds that characteristic only if
          the setting **Add the usual characteristic to skills** is on. The six
          @Link[rules/full-rules#psionics]{psionic disciplines} count as skills too.

          @Table[usualCharacteristics]

          NPCs have no scores or skill levels. A single **skill DM** serves for all their throws, unless they list what
          they are @Link[rules/full-rules#more-fights]{good at}.

          ## Opposed throws

          When two people want opposite things there is no target. Both throw with their own DMs, and the better total
          takes it. Equal totals are thrown again for as long as it takes. Slipping past a sentry is
          [[/opposed Sneak vs Notice]]. The margin can be carried, as if it were the Effect of the party's side.


          ## Helping, and one throw after another

          A throw can be **carried** into one later throw or attack, your own or someone else's. Its Effect gives a DM.

          | Effect | −6 or less | −5 to −1 | 0 to +5 | +6 or more |
          | ------ | ---------- | -------- | ------- | ---------- |
          | DM     | −2         | −1       | +1      | +2         |

          > **Ruling.** All that is carried into one roll counts for at most +2 or −2. _Why:_ six helpers would
          > otherwise make any task certain.

          > **Ruling.** A group that is asked for one throw succeeds if at least half of it does. _Why:_ if everyone had
          > to, a larger party could never sneak anywhere.

          ## Skills from any 2d6 game

          A character from another 2d6 game needs no conversion. The world has one list of skills, which the GM changes
          with **Edit the skill list**, in the settings. Its **Cepheus preset** brings in that game's skills, shows END,
          EDU and SOC, and makes the untrained DM −3. A name is looked for among the character's own skills, then in
          that list, and then among the usual names of other games, so Gun Combat finds Shoot.

          A level of up to 6 can be typed or imported, though only 4 can be bought. Each level of **Jack o' Trades**
          takes 1 off the untrained penalty on throws, down to 0. A weapon may name any skill to attack with.
      - key: tasks
        name: Tasks
        text: |
          A **task** is a scene that needs several throws, such as a break-in or a landing in a storm. The GM starts a
          [[/task]]{task}, names it, and may list the skills that fit. Its target is 7 and its length is 7, unless the
          GM says otherwise. A length of 4 is short, and 10 is long.

          1. One member says what they do, picks a skill and throws. A success is worth 1 **Progress**, and 1 more for
             each point of Effect. A failure is worth 1 **Trouble** for each point that it fell short.
          2. Everyone throws once before anyone throws again. The GM can pass for a member.
          3. The task is done when Progress reaches its length, and has failed if Trouble gets there first.

          Once Trouble is half-way, rounded up, the GM may draw a complication. Help can be carried into a throw of a
          task, but not out of one.

          The chance on the card is exact. It has the members throw in their listed order, each with their best skill
          among those that fit, or at +0 if the GM has listed none. It leaves out help, rerolls and extra dice.
      - key: attacks
        name: Attacks
        text: |
          An [[/attack]]{attack} is a d20 plus modifiers. It hits if it equals or beats the target's armour class (AC).

          ## What you add

          1. **Skill:** your level in Shoot, Stab or Punch, or in any other skill that the weapon names. Untrained is
             −2.
          2. **Class bonus,** from the table below.
          3. **Characteristic DM:** DEX to shoot, STR to swing a two-handed weapon, and whichever is higher for any
             other melee weapon, even when you throw it.
          4. **The weapon:** +1 for an energy weapon that is not Heavy, and any bonus to hit of its own.

          @Table[classBonus]

          Past level 10, a warrior's bonus is still their level, a partial warrior's is half their level plus 2, and
          anyone else's is half their level.

          An NPC has one attack bonus in place of items 1 to 3, and a damage bonus, usually 0, in place of the DM.

          ## The situation

          @Table[situations]

          - **Range.** A weapon lists two distances. Past the first is long range, and past the second it cannot be
            used.
          - **Prone.** The bonus needs you to be next to the target. Lying down hampers only your own melee attacks.
          - **Cover.** A corner or a crate is typical. A gun slit is perfect.
          - **Engaged** means that an enemy armed for melee stands next to you. One-handed weapons fire at the penalty,
            and two-handed weapons do not fire.
          - **Particulates** are clouds that scatter laser light. They also halve both of a laser's ranges.

          > **Ruling.** Whenever you get the bonus for an adjacent, prone target, its cover is ignored. _Why:_ you are
          > standing over it, on the same side of the wall.

          > **Ruling.** Only one grade of cover applies to a target: the better, if it has both statuses. _Why:_ a grade
          > says how much of the target is hidden, however many obstacles do the hiding.

          > **Ruling.** Particulates hinder weapons with the laser trait, and no others. _Why:_ they work by scattering
          > light, and not every energy weapon fires light.

          > **Ruling.** A natural 1 can hit and a natural 20 can miss. The setting **Natural 1 and 20** makes a 1 always
          > fail and a 20 always succeed, for attacks and saves alike. _Why:_ the rule compares totals and makes no
          > exception, so the exception is yours to add.

          ## Damage

          Roll the weapon's dice and add the characteristic DM that you attacked with. A penalty cannot take damage
          below 0. Bare hands roll 1d2 and add Punch too. Against a vehicle or a ship, go on to
          @Link[rules/full-rules#armour]{armour}.

          > **Ruling.** Every weapon that uses Punch adds your Punch level to damage, and untrained Punch adds 0. _Why:_
          > knuckledusters should not cost a boxer their training, and the untrained have already paid −2 to hit.

          ## Burst

          A weapon with this trait can spend three rounds at once, for +2 on both the attack and the damage.

          ## Shock

          Most melee weapons list Shock, as in "2 / AC 13". Against AC 13 or lower, that weapon deals at least 2 plus
          your DM, whether you hit or miss. Better armour ignores it. Someone with a shield is spared the first Shock of
          each round.

          > **Ruling.** A thrown melee weapon has no Shock, and takes the −4 for being engaged. _Why:_ Shock is the
          > wear of fighting toe to toe. Once the knife leaves your hand it is a shot like any other.

          ## Blast

          Grenades and charges treat every person as AC 10, and do no harm on a miss. Anyone hit can halve the damage by
          making the **Evasion save** on their row of the card, before it is applied; those who do not roll take all of
          it. Vehicles and ships get no save. For who is caught, see
          @Link[rules/full-rules#more-fights]{more about fights}.
      - key: saves
        name: Saves
        text: |
          A throw is for something you try. A **save** is for something that happens to you. Add your level and a
          characteristic DM to a d20: you are safe on 15 or more.

          - [[/save physical]] takes the higher of your STR and CON DMs. It resists poison, disease and exhaustion.
          - [[/save evasion]] takes the higher of DEX and INT. It gets you clear of blasts and falling loads.
          - [[/save mental]] takes the higher of WIS and CHA. It keeps your mind your own.

          The GM can set a different target, as in [[/save physical 12+]], or call for a save on a single
          characteristic.

          The usual target is the setting **Save target**. If you are used to rolling against 16 less your level and DM,
          set it to 16 for the same odds.

          An NPC rolls d20 plus its **save bonus** for every kind of save. Unless its sheet gives another number, that
          is half its hit dice.
      - key: armour
        name: Damage against armour
        text: |
          Personal armour makes you harder to hit. The armour of vehicles and ships also decides how much a hit matters,
          by way of a **protection** and a **damage reduction (DR)**.

          ## Four classes of weapon

          - **Ship's guns,** which include anti-ship batteries on the ground. Debris, radiation and the other hazards of
            space belong here too, with no armour piercing.
          - **Heavy weapons of tech level (TL) 4 and up,** which include demolition charges of any TL.
          - **Heavy weapons of TL3,** such as a heavy machine gun.
          - **Small arms:** everything that is left, from fists to grenades.

          ## What gets through

          Find the target's protection, and read across to the weapon. People have no protection. "Military" is a TL4
          military vehicle, and "tank" is one built below TL4.

          @Table[armour]

          **Armour piercing (AP)** is taken off DR before DR is taken off the damage. Neither can fall below 0.

          - A pistol rolls 8 against a car with DR 6, and deals 2. Against a tank it deals nothing, whatever it rolls.
          - A charge, [[/damage 3d10 heavyTl4]], rolls 17 against a capital hull with DR 2. Half is 8, so it deals 6.
          - The same charge in the engine room, [[/damage 3d10 heavyTl4 inside]], deals all 8.
          - A ship's gun with AP 10 rolls 14 against a capital hull with DR 15. That leaves DR 5, so it deals 9.

          > **Ruling.** Where damage is both halved and reduced, halve it, round down, and take off DR last. _Why:_ the
          > other order would halve the worth of the armour as well.

          > **Ruling.** An attack from inside matters only against capital protection. _Why:_ that is the one case for
          > which the rules give different damage from inside.

          > **Ruling.** An explosive counts as TL4 Heavy only if it is the kind set by hand to breach a hull. Grenades
          > stay small arms, and TL3 rockets stay TL3 Heavy. _Why:_ otherwise a 25-credit grenade would open a gravtank.

          > **Ruling.** Each ship has its own **Protection**, set on its sheet in Edit mode. Fighter hulls start with a
          > vehicle's, and larger hulls with capital. _Why:_ no size is given at which a ship becomes proof against
          > small arms, and hull class is the nearest measure.

          > **Ruling.** When a target's owner presses **½** or **×2** on a card, it applies to what is left after
          > armour. _Why:_ the choice then does just what it says to the number on the card, and doubling never carries
          > a harmless shot through the plating.

          ## Vehicles in a fight

          A vehicle that stands still has −4 AC. One on the move adds its driver's Pilot level instead: tick **Moving**,
          beside its name on the sheet. Losing its last hit point wrecks a vehicle and cripples a ship.

          > **Ruling.** An untrained driver adds nothing to AC. _Why:_ the rule adds a skill level and they have none.
          > The untrained penalty belongs to rolls, and AC is not one.

          > **Ruling.** A craft whose pilot has fallen throws with its crew bonus. _Why:_ the seat is as good as empty.
      - key: ships-under-fire
        name: Ships under fire
        text: |
          To someone shooting from the ground, a ship's AC depends on what it is doing. Choose that beside the name on
          the ship's sheet.

          @Table[flight]

          Hitting is the easy part. See @Link[rules/full-rules#armour]{armour} for what gets through.

          ## Sustained fire

          No single rifle shot marks a capital hull, but a siege does. Small arms of at least TL4 take 1d6 hit points
          from it every time they complete ten minutes of firing. Older weapons never get anywhere. Roll it with
          **Sustained fire**, in the **Under fire** menu of the ship's **Bridge**.

          > **Ruling.** Sustained fire ignores DR. _Why:_ the die already stands for the little that gets through, and
          > DR 6 would otherwise cancel the rule altogether.

          ## Anti-ship batteries

          To run past ground guns, a ship must survive three rounds in their sights.

          1. The GM sets a target of 8, 9 or 10, by how ready and well placed the guns are.
          2. The pilot throws Pilot against it once a round.
          3. Every failed throw is a hit from a ship's gun: [[/damage 2d10 shipGun ap 20]].
          4. After the third round, a ship that still has hit points is away.

          The GM starts a run with **Battery run** in the same menu, or with a link: [[/battery 9]]. Its card has a
          **Throw** button for each round in turn. A failed throw rolls its own damage, and the run shows **Clear** only
          once every hit has been applied.
      - key: ship-building
        name: Building a ship
        text: |
          A hull offers **power**, **mass** and **hardpoints**, and its fittings and guns use them up. A bigger hull
          needs a bigger version of the same fitting, so some of a fitting's numbers are marked to grow with the hull.

          @Table[hulls]

          1. Look at cost, power and mass one at a time. A fitting can have a mark on any of them, or on none.
          2. Multiply each marked number by the figure for the ship's own class. A fitting's minimum class plays no
             part.
          3. Round each product **up**.
          4. Only then multiply by how many are fitted.

          The hardpoints that a gun needs are the same on every hull.

          > **Example.** A @Link[fittings/workshop]{workshop} lists cost 500\*, power 1 and mass 0.5#. On a cruiser it
          > costs 12,500 credits and takes 1 power. Its mass of 1.5 rounds up to 2, so a pair of them take 4.

          > **Ruling.** A fraction of mass or power that has no mark is kept as it is. _Why:_ rounding is a step of
          > scaling. A number that does not scale means what it says, and two halves fit in one point.

          ## Cargo

          Mass given to @Link[fittings/cargo-space]{cargo space} becomes tons of hold, at the rate in the table. Goods
          measured by volume count a ton to the cubic metre. Allow 25 tons for a tank, and 50 for an aircraft or a mech.

          > **Ruling.** Any other vehicle fills 10 tons. _Why:_ the rules give no figure for a car or a truck, and it
          > should need room to be lashed down yet much less than a tank.

          > **Ruling.** Gear that is stored aboard fills a ton for each 100 slots. _Why:_ a slot is about ten kilograms.

          ## Gunners

          Whoever sits at a mounted gun makes an ordinary @Link[rules/full-rules#attacks]{attack} with their own skill
          and class bonus. For a ship's gun the characteristic is INT or DEX, whichever is higher, and aboard a fighter
          hull the gunner may use Pilot in place of Shoot. An empty seat fires with the craft's **Crew bonus**, set in
          Edit mode.
      - key: ammunition
        name: Ammunition
        text: |
          NPCs' guns and mounted guns never run dry unless the GM says so. For characters, the setting **Ammunition**
          chooses one of three ways to play. Whichever it is, attacking with a grenade or a charge uses one up.

          ## Check after each fight

          This is the default. You count power cells and missiles, but never bullets. Instead, when a fight ends, make
          an [[/ammo]]{ammo check} for every bullet gun that you fired: a throw of Shoot + WIS DM. A gun that fails is
          empty. The target climbs by 1 with each fight since you last stocked up.

          @Table[ammo]

          Ending a combat in the turn tracker rolls these checks for you. Otherwise press **Ammo check**, which appears
          on the Play tab once a bullet gun has been fired.

          A full [[/ammo resupply]]{resupply} loads all your guns and takes the target back to 6+.

          > **Ruling.** If a gun fired any burst during the fight, its check is at −1. _Why:_ with no bullets being
          > counted, nothing else would make a burst cost more than a single shot.

          > **Ruling.** Once begun, a combat in the turn tracker counts as a fight for every character in it who has a
          > bullet gun, fired or not. It raises their later targets, though only a gun that was fired has to throw.
          > _Why:_ the target counts fights since the resupply, not shots.

          ## Count every round

          Every shot takes a round from the magazine, and a burst takes three. Reloading is a main action, and needs
          spare ammunition among your gear. **Reload**, a circling arrow, appears on a weapon's row once a round is
          gone.

          > **Ruling.** Wherever cells are counted, one cell fills a magazine of any size and is used up. _Why:_ a cell
          > has no number of shots of its own. The weapon's magazine says how far one charge goes.

          ## Do not track

          No gun runs out.
      - key: morale
        name: Morale
        text: |
          Few people fight to the death. When NPCs have cause to think again, the GM rolls [[/morale]]{morale}: 2d6,
          plus their morale DM, plus whatever the circumstances deserve. A guard's DM is 0, and a civilian's is −2.
          Players always decide for their own characters.

          @Table[morale]

          A side's first loss is a good moment to roll, and so is the loss of half its number. One roll can serve a
          whole group, or you can [[/morale each]]{roll for each NPC} and watch it come apart. For a fallen leader or a
          hopeless position, try [[/morale -1]].

          The @Link[tables/morale]{Morale table} suggests how to play each result. The roll's card goes to the GM alone,
          and its **Mark the token** button shows the result as a status.

          ## What a mark does

          A mark adds no modifier. It decides what an NPC chooses in a volley and in the forecast, until the next check
          or the end of the combat.

          | Mark                | They                                                                   |
          | ------------------- | ---------------------------------------------------------------------- |
          | Surrender or Flee   | Do not attack                                                          |
          | Stand off or hold   | Stay put, and spread their fire over whoever is within normal range    |
          | Press for advantage | All go for the one whom they are likeliest to hit, nearest first       |
          | Attack impetuously  | Each go for the nearest, close in, and fire bursts if their guns allow |

          ## Demands

          Calling on the enemy to give up is a main action. A [[/demand]]{demand} is a throw of Lead or Talk, whichever
          is better, against 8. If it succeeds, those who were addressed make one morale check. The Effect comes off it,
          up to 3, and it has +2 if nobody on their side is down. A check of 9 or more changes nothing.

          They will hear one demand, and another after each loss. Beyond that, the GM decides whether they listen.

          ## Attitudes

          An NPC keeps the @Link[rules/full-rules#bodies]{reaction} that is rolled for them. It is a DM on Connect,
          Lead, Perform, Talk and Trade when they are the thrower's target, though not on a demand.

          | Attitude | Hostile | Cold | Neutral | Warm | Friendly |
          | -------- | ------- | ---- | ------- | ---- | -------- |
          | DM       | −2      | −1   | +0      | +1   | +2       |

          After an Effect of +3 or more, the GM may move it up a band, and after −3 or less, down.

          > **Ruling.** The card names the attitude. _Why:_ people can tell how they are being received.


          > **Ruling.** To use an NPC that has a Morale score (ML), subtract 8 from the score to get its DM. _Why:_ such
          > an NPC breaks when 2d6 rolls over its score, and this DM makes it flee or surrender exactly as often.
      - key: bodies
        name: Turns, wounds and loads
        text: |
          ## Armour class

          Start from the best armour that you wear, or from 10 without any, and add your DEX DM. A shield has an AC of
          its own, which you use if it beats your armour; otherwise it adds 1. An NPC uses the AC on its sheet unless it
          wears something better.

          ## Turns

          As a fight starts, everyone rolls 1d8 + DEX DM for **initiative**, and keeps that order throughout. NPCs add
          the initiative DM on their sheets, and lose ties to player characters.

          Each turn you can move 10 m and take one main action. Attacking, reloading, getting out something stowed and
          stabilising a friend are main actions, as are most techniques. Anyone caught by surprise misses their first
          turn. Who is surprised, what fits in a turn and who can back out of a melee are for your table to decide: the
          system will not stop you.

          ## At 0 hit points

          Non-lethal damage leaves its victim unconscious. Any other kind kills an NPC outright, and leaves a character
          with six rounds to live. To **stabilise** them, throw Heal plus the higher of your INT and DEX DMs.
          **Stabilise**, under the helper's **Medicine**, works out the target and uses the best aid that they carry.
          Apply its card if it succeeds.

          @Table[stabilise]

          Success brings them to 1 hit point (HP), and makes them **Frail**. The Frail regain no HP from rest, and die
          at once if they drop to 0 again. Being Frail ends with a week of care, or with a Heal throw of 10+, made with
          **Treat Frail**.

          > **Ruling.** A week of care is seven nights of **Rest** in all. _Why:_ tables rest one night at a time.

          ## Healing and Strain

          - **First aid** restores 1d6 plus the helper's Heal level, and gives the patient 1 Strain. The button of that
            name puts both on one card.
          - **A night's rest** restores as many HP as you have levels, and clears 1 Strain. Press **Rest**.

          **Strain** measures how much patching a body has taken. Your limit is your CON score. Anything that would push
          you over it does not work on you.

          > **Ruling.** An NPC's rest restores its uses and Effort, but no hit points. _Why:_ it has no level to heal
          > by.

          > **Ruling.** When the GM rests the party, each night moves the clock a whole day. _Why:_ the day between two
          > nights passes too.

          > **Ruling.** An effect that lasts a scene ends after an hour at the latest. _Why:_ a table that moves the
          > clock may never press **End scene**.

          ## Load

          Gear is **readied**, in hand or in a holster, or **stowed** in a pack. You can have half your STR score in
          readied slots, and your whole STR score in stowed slots. Three small items of a kind can share a slot.

          - Up to 2 readied or 4 stowed slots too many: you move 7 m.
          - Up to 4 readied or 8 stowed slots too many: you move 5 m.
          - More than that: you stay where you are.

          > **Ruling.** A character on the 2d6 scale adds 3 to the score when working out load and Strain limits. _Why:_
          > those limits were made for scores rolled on three dice, which come out about 3 higher.

          ## Meeting strangers

          When it is unclear how someone will take to the party, the GM rolls a secret 2d6 with any DM that fits.
          Arriving with a gift might be [[/reaction +1]].

          @Table[reaction]
      - key: classes
        name: Classes and levels
        text: |
          ## Warrior

          Hit dice of 1d6+2, the best @Link[rules/full-rules#attacks]{class bonus} and an extra combat focus. Once in
          each scene, a warrior can declare that an attack of theirs that missed has hit, or that one that hit them has
          missed. The attack's card offers **Turn it into a hit** or **Cancel this hit**.

          ## Expert

          Hit dice of 1d6, an extra non-combat focus, and an extra skill point at each new level. Once in each scene, an
          expert can take a failed throw again, with **Reroll** on its card. **End scene** or **Rest** restores this
          ability, and the warrior's.

          ## Psychic

          Hit dice of 1d6, and two picks among the @Link[rules/full-rules#psionics]{disciplines}. A psychic can take up
          any of the others later.

          ## Mixed classes

          A warrior-expert, warrior-psychic or expert-psychic has a share of two classes, and the once-a-scene ability
          of neither. Hit dice are 1d6.

          - **Part warrior:** +2 on each hit die, the partial warrior's class bonus and the combat focus.
          - **Part expert:** the non-combat focus and the extra skill point.
          - **Part psychic:** one discipline, and never a second.

          ## Hit points

          You have one hit die for each level. Your CON DM applies to every die, but cannot take one below 1.

          ## Gaining a level

          @Table[experience]

          Beyond level 10, levels come every 24 experience points (XP). Each time you gain one:

          1. Roll your whole set of hit dice afresh. That is your new maximum, unless it fails to beat the old one, in
             which case the old one rises by 1.
          2. Take 3 skill points, to spend now or keep.
          3. On reaching level 2, 5, 7 or 10, take a new focus or raise one that you have.

          Skill points buy skill levels, one step at a time. They also buy **boosts** of +1 to a score, five at most in
          a career. Both use the same prices.

          @Table[purchases]

          > **Ruling.** A boost to CON leaves your hit points alone until your next level. _Why:_ the DM is applied die
          > by die when hit dice are rolled, and they are all rolled again then.
      - key: psionics
        name: Psionics
        text: |
          There are six **disciplines**. Each is a skill with levels from 0 to 4, and none can be tried untrained.

          - **Biopsionics** mends and reshapes bodies.
          - **Metapsionics** works on psychic power itself.
          - **Precognition** looks ahead.
          - **Telekinesis** moves things.
          - **Telepathy** reaches into minds.
          - **Teleportation** crosses distance in an instant.

          ## Techniques

          Learning a discipline at level 0 brings its **core technique**. With every level after that, choose one more
          technique whose level is no higher than yours in the discipline. You can buy others for skill points equal to
          the technique's level.

          A technique's entry says whether it deals damage, heals, causes Strain or allows a save.

          ## Effort

          Your pool of **Effort** is 1, plus your best discipline's level, plus the higher of your WIS and CON DMs. It
          is never less than 1. Some techniques are free. The rest tie up one point, in one of three ways:

          - **Held:** until you press **Release**.
          - **Scene:** until the scene is over, and you or the GM press **End scene**.
          - **Day:** until you have had a night's rest.

          ## Torching

          A psychic in need can burn their own body for a point of Effort, which lasts for the scene. With no Effort
          left, press **Torch for 1 Effort** on the Talents tab. It rolls 1d6 for the price:

          - **1 or 2:** your WIS drops by 1.
          - **3 or 4:** your CON drops by 1.
          - **5:** a score that you choose drops by 1.
          - **6:** you get away with it.

          What is burnt never comes back. If a score goes under 2 on the 2d6 scale, or under 3 on the 3d6 scale, the
          character's story is over.
      - key: making-a-character
        name: Making a character
        text: |
          To start at once, take a ready character, such as @Link[characters/warrior] or @Link[characters/expert].
          Otherwise there are nine steps. **New character** in the actor directory, or **Build a character** on a blank
          sheet, takes you through them.

          1. **Scores.** Roll them or assign them. Neither creation nor a later boost can lift a score past the cap.
             - On the 2d6 scale, roll 2d6 six times in order, and swap one result for a 9 if you like. Or share out 9,
               8, 7, 7, 6 and 5. The cap is 15.
             - On the 3d6 scale, roll 3d6 six times in order, and swap one result for a 14 if you like. Or share out 14,
               12, 11, 10, 9 and 7. The cap is 18.
          2. **Background.** Take the skill that comes free with it. Then do one of these:
             - take its two quick skills;
             - choose twice from its list;
             - roll three times, each time on either its list (d8) or Growth (d6, below).
          3. **Class.** Choose one of the six @Link[rules/full-rules#classes]{classes}.
          4. **Foci.** Choose any one focus, and then whichever your class adds.
          5. **An interest.** Pick one more skill. It cannot be a discipline.
          6. **Powers.** A psychic or part psychic picks @Link[rules/full-rules#psionics]{disciplines and techniques}.
          7. **Hit points.** Roll your class's hit die and add your CON DM, for a minimum of 1.
          8. **Gear.** Take a kit, such as the @Link[kits/scout]{scout's}, or go shopping with 2d6 × 100 credits.
          9. **Who you are.** Give the character a name, and something that they want.

          ## Growth

          - **1:** +1 to any score.
          - **2 or 3:** +2 among STR, DEX and CON.
          - **4:** +2 among INT, WIS and CHA.
          - **5:** the Exert skill.
          - **6:** any skill.

          ## Picking a skill more than once

          A skill starts at level 0, and rises to 1 if you get it again. That is as high as a new character goes: if it
          comes up a third time, take a different skill.

          > **Ruling.** If a focus gives a bonus skill that you already have at level 1, take another skill instead.
          > _Why:_ it is a third pick like any other, and the order in which you made your choices should not cost you a
          > skill.
      - key: more-fights
        name: More about fights
        text: |
          ## Cover from walls

          Look from whichever of the attacker's corners has the best view, and count the target's corners that walls
          hide. With none there is no cover, with one or two it is typical, and with more it is perfect. If all four are
          hidden the card warns that there is no line of sight. Each corner is taken a tenth of the way in.
          If a wall cuts a corner off from its own token's centre, the centre stands in for that corner.

          A cover status replaces the count. Open doors hide nothing. Two tokens with a wall between their centres are
          not adjacent.

          > **Ruling.** A window gives no cover at any distance. _Why:_ glass does not stop a bullet.

          > **Ruling.** Being blind, or attacking someone invisible, gives −4 in place of any cover. The bonus for a
          > prone target does not cancel it. _Why:_ a wall can hide no more of what you cannot see at all, and standing
          > over someone does not bring your sight back.

          ## Blasts

          A grenade reaches 5 m from its target, and a demolition charge 10 m. All who are that near, on either side,
          meet the same attack with the target's modifiers. A wall that hides them from the target keeps them safe.

          ## Executions

          Spend a minute unnoticed, and you may [[/execute]]{execute} a person who suspects nothing. A melee weapon
          needs no roll. A gun needs a throw of Shoot + DEX DM: 6+ when adjacent, 8+ in normal range and 10+ past it.

          The victim then makes a Physical save, with your level in the weapon's skill as a penalty. Failure drops them
          to 0 HP. Success still costs them the most that the weapon can deal, with your usual additions.

          > **Ruling.** The victim of an execution does not engage the attacker. _Why:_ they are unaware.

          ## Volleys

          A squad's attacks are rolled one by one and shown together. Each goes to whichever of its possible targets has
          been attacked least, and to the nearest if there are several.

          ## NPCs

          An NPC that lists what it is good at adds its skill DM to those skills, and +0 to any other throw. A psychic
          NPC has one level for every discipline, and a stated Effort.

          An **ability** is any other trick that someone has. It may be limited to some uses in a scene or a day, and
          may carry whatever a technique can.
      - key: chases
        name: Chases
        text: |
          A [[/chase]]{chase} has a quarry and pursuers, and no initiative or ranges. Vehicles, ships and people on foot
          can all take part.

          1. Each turn, every pilot throws 2d6 + Pilot + the craft's Speed, with no target. A runner throws Exert, at
             Speed −2. The totals make a **ladder**, on which a pursuer wins a tie.
          2. Whoever is above an opponent has the **Advantage** over it, and may attack it.
          3. A quarry that is still moving after five turns escapes.

          | The attacker                      | On the d20 |
          | --------------------------------- | ---------- |
          | Leads by 3 or more                | +0         |
          | Is above, and leads by 0 to 2     | −2         |
          | Is below, and fires from a turret | −4         |

          > **Ruling.** These modifiers go on the d20 unchanged. _Why:_ they are then the size of those for range and
          > cover.

          > **Ruling.** Every shot is in normal range, vehicles count as moving, and a ship has its hull's AC. _Why:_
          > the ladder stands for the whole map.

          > **Ruling.** A weapon in the hands of a passenger or a runner counts as a turret. _Why:_ it can be pointed
          > any way.

          > **Ruling.** An empty pilot's seat throws with the crew bonus, and a wrecked or crippled craft drops out.
          > _Why:_ an unnamed crew can fly a craft, but nobody can fly a wreck.

          > **Ruling.** A pursuer who leads a quarry by 3 or more in two turns running has caught it. A quarry that so
          > leads every pursuer is away at once. _Why:_ Speed should matter where nobody has a gun.

          > **Ruling.** In the fifth turn, a pursuer who has a shot takes it before the quarry escapes. _Why:_ the last
          > throw would otherwise decide nothing.

          ## Dogfights

          A [[/chase dogfight]]{dogfight} has no limit of turns, and nobody is caught. To leave it, be above every
          opponent and, in place of attacking, throw Pilot + Speed against 10.

          ## Stations

          Once a turn, each of a ship's stations may throw against 8 and
          @Link[rules/full-rules#throws]{carry} a success. A failure costs nothing. Help for the pilot
          has to come before the pilot throws. A station can do @Link[rules/full-rules#ship-fights]{something else} instead.

          | Station  | Throws | For                   |
          | -------- | ------ | --------------------- |
          | Engineer | Fix    | The pilot             |
          | Sensors  | Notice | A gunner              |
          | Captain  | Lead   | The pilot or a gunner |
      - key: ship-fights
        name: Ship fights
        text: |
          ## Systems

          A hit that brings a starship's hull down to three quarters, a half or a quarter rolls one d6, even if it passes
          two of those marks. If that system is out already, or the ship has none, take the next number.

          | d6  | System     | While it is out                        |
          | --- | ---------- | -------------------------------------- |
          | 1   | Drive      | Speed −2                               |
          | 2   | Guns       | The ship attacks at −2                 |
          | 3   | Plating    | DR is halved, rounded down             |
          | 4   | Jump drive | No jumps                               |
          | 5   | Bridge     | The pilot and the stations throw at −2 |
          | 6   | None       |                                        |

          Repairing the hull mends no system. A **patch** is a Fix throw against 8, which can be tried once a turn in a
          chase, and once a day at other times. It holds until the scene ends, or for good with an Effect of +3 or more.
          A port mends a system for 2,000 credits.

          ## Seats

          In a chase, each seat has one choice in a turn. Shots wait until the pilots have thrown.

          | Seat     | Choices                                                                     |
          | -------- | --------------------------------------------------------------------------- |
          | Pilot    | Throw, and in a dogfight, perhaps break off                                 |
          | Engineer | Help the pilot, or patch                                                    |
          | Captain  | Help the pilot or a gunner, or hail                                         |
          | Sensors  | Help a gunner                                                               |
          | Gunner   | Fire, or aim at −4 at one system, which any damage breaks in place of the d6 |

          ## Breaking

          A craft with no player character aboard has a morale DM. The GM is offered a
          @Link[rules/full-rules#morale]{check} when its first system breaks, and at half its hull. A **hail** is a demand,
          and its +2 is gone once the hull is hurt.

          A quarry that surrenders is caught, and one that flees tries to break off. A pursuer that does either drops
          out. A craft with its drive out surrenders where it would have fled.

          A ship that is crippled, caught or surrendered can be **boarded**, and the rest is fought or talked out on its deck.
      - key: money
        name: Money and voyages
        text: |
          Gear sells for half its price, though a shop may set its own rates and a highest TL. A purchase never takes
          credits below 0. A bill, life support, a typed value or an import can.

          ## Jumps

          A ship has a **jump rating**: 1, or that of its @Link[fittings/jump-drive-2]{jump drive}, and 0 for a station.
          Its tank holds one **load** of fuel, and one more for each @Link[fittings/fuel-bunker]{bunker}.

          1. A [[/jump]]{jump} goes at most as many hexes as the rating, and burns one load.
          2. It takes 6 days × hexes ÷ rating, rounded up.
          3. The pilot throws Pilot + INT against 7, or the GM's number. A failure doubles the days. With an Effect of
             −6 or less, the ship also takes 2d10 as a hazard.
          4. Everyone aboard rests for those nights. Life support costs 20 credits a day for each of them.
             @Link[fittings/extended-stores]{Extended stores} halve that, and a
             @Link[fittings/hydroponic-garden]{garden} removes it.

          > **Ruling.** A ship whose hold is over cannot jump, or buy more for it. Less than a ton of loose gear always
          > finds room. _Why:_ otherwise the hold would limit nothing, and a fighter could not carry a medkit.

          ## Prices

          | For                       | It costs, or pays                         |
          | ------------------------- | ----------------------------------------- |
          | A load of fuel            | 500 credits, or four days with scoops     |
          | Repairs in port           | 1,000 credits a hit point                 |
          | Freight, paid on delivery | 50 credits a ton for each hex             |
          | A mortgage                | 1/240 of the ship's cost, every 30 days   |
          | Upkeep                    | 5% of the ship's cost, every 180 days     |

          A **bill** is any amount every so many days, and may be income. A ship has none until someone adds them, and
          is offered the mortgage and the upkeep, each rounded up. Every rate here can be changed on the ship's
          **Account** tab.

          > **Ruling.** Days spent scooping cost no life support, and the crew rest. _Why:_ scoops are the choice of a
          > crew that cannot pay.
      - key: charts
        name: Charts
        text: |
          A [[/chart]]{chart} is a grid of hexes, each named by its column and row. A hex holds at most one **world**,
          with a port, a TL, up to three traits, perhaps a gas giant, and a zone: safe, amber or red.

          A ship that has a place on a chart takes its jumps' hexes from it, and may jump to an empty hex. It scoops only
          at a gas giant, and the port sets what it can buy.

          @Table[ports]

          A **route** has the fewest days, and then the lowest cost. It never passes the ship's rating or runs dry, counts
          the days spent scooping, takes a hidden world for an empty hex, and enters a red zone only at its end.

          > **Ruling.** A hidden world has no port until the GM reveals it, even for a ship that is there. _Why:_ a price
          > of fuel would give it away.
      - key: trade
        name: Trade and dues
        text: |
          A [[/port]]{port} sells only what its world makes, and buys anything.

          @Table[goods]

          - The local price is ×0.7 where the goods are made, or else ×1.3 where they are wanted. Each week it swings by
            up to 10% either way. The port sells at 10% over it, and buys at 10% under.
          - **Haggling** is Trade + CHA against 8, once for each ship, port and week. A success narrows both margins by 2
            points for each of 1 + Effect, down to 2%.
          - In each 28 days, a port sells a ship at most its size × 3,000 credits' worth of each kind, and buys as much.
          - Each week it has **freight** and **passengers** for each world within one jump. With n the smaller port's
            size, that is n lots of 1d3 × 10 tons, and 0 to n passengers. A passenger needs a free berth, costs life
            support, and pays 400 credits a hex. Fares and freight are paid on arrival.

          A **debt** or a **job** falls due once, and may name a world where it is settled. A new mortgage runs for 480
          payments, and can be settled for half of what is left.

          > **Ruling.** No jump pays a debt or collects a job, and only the GM can collect a job that is late. _Why:_
          > whether the work was done, and what lateness costs, are the story's to say.
