entries:
  - key: using
    name: Using Starthrow
    pages:
      - key: first-steps
        name: First steps
        text: |
          ## For the GM

          1. Press [[/scenario]]. It adds an adventure's journal, its cast and six ready characters to your world.
          2. Make each player the owner of a character. Those characters are **the party**.
          3. Keep the @Link[rules/gm-screen] open.

          ## For a player

          1. Choose your character in your user configuration, so that commands and links roll for it.
          2. Open its sheet and click a skill. The result appears in chat as a **card**.
          3. Read the @Link[rules/player-reference].

          The book icon on a sheet or card opens that part of @Link[rules/full-rules]{the full rules}.
      - key: sheets
        name: Sheets
        text: |
          Click a characteristic, skill or save to roll it at once. Shift-click, or use a sliders button, for a dialog
          with the target, a DM, the odds and **Who sees it**. Drag a skill, save or weapon to the hotbar to make a
          macro.

          The padlock in the title bar opens **Edit** mode, where you change scores and skills, and **Done** leaves it.
          **Small sheet**, beside it, shrinks a sheet to what a turn needs. In either mode,
          hit points, Strain, XP and credits take a number, or a change such as `-3`.

          - **Gear.** Drop a compendium item on a character, then **Buy** or **Take free**. **Ready** puts a weapon on
            the Play tab. The two-arrow button hands an item over; unless you own both actors, a card asks the GM to
            **Complete the move**.
          - **Talents** lists foci and techniques. **Use** commits a technique's Effort, and **Release** frees it.
          - **Conditions.** Switch statuses here, or **Add a condition** for a bonus that lasts some rounds, a scene, a day
            or until it is removed.

          Hover over a number to see its parts, or over a word to see its meaning. Right-click a row for its menu.

          An NPC's sheet is one page. Typing its **Hit dice** fills in hit points, attack bonus and skill DM.

          Any actor can have **abilities**. **Use** posts one for your targets, with its damage, save or effect, and
          counts its uses for the scene or the day.
      - key: cards
        name: Cards
        text: |
          ## Apply

          Damage and healing wait on the card, in a row for each target. The target's owner or the GM presses **Apply**,
          which shows the amount after armour. Press **½** or **×2** first to change it. If the row offers a save, roll
          that first too. Of several targets, each has a line: click its name to find the token, and its result to
          open the arithmetic. Try [[/damage 1d6]].

          Right-click an ordinary dice roll for **Apply as damage** or **Apply as healing**.

          ## Undo

          **Undo** gives back what that row took, and leaves later wounds alone. Cards for rest, XP, ammunition,
          handovers, trades, loot and jumps have it too.

          ## Correct

          The author or the GM can press the pencil, **Correct this card**, to change a throw's or save's target number
          and modifiers, or an attack's situation. The crosshairs, **Change the targets**, take your present targets.
          The dice stay. Undo an applied row before you correct it.

          ## Carry

          **Carry**, on a throw's card, takes its Effect into the next throw or attack of your selected token or your
          character. It shows at the top of the sheet until it is used or dropped.

          ## Class abilities

          A warrior gets **Turn it into a hit** and **Cancel this hit**, and an expert gets **Reroll**. **End scene**,
          on the Play tab, restores a spent ability.
      - key: fights
        name: Fights and the map
        text: |
          Target one or more tokens, then press a weapon's d20 button. The button showing its damage rolls damage alone.
          **Burst** stays on until you press it again. Right-click a token for its weapons, its cover and an NPC's
          morale.

          The map supplies range, cover from walls, and whether an adjacent enemy has a melee weapon readied. For a
          crate or a ditch, set **Typical cover**, **Perfect cover** or **Prone** as a status. Shift-click the d20 to
          overrule any of this, or to **Execute** someone. If the rules forbid the attack, the dialog says why and
          offers **Roll anyway**. A grenade needs one target, and catches everyone near it whom no wall hides.

          An attack with no target gets targets from its card's **Add targets** button. With no token targeted, that
          lists the actors, so you can fight without a map.

          ## Wounds

          Target the patient, press **Medicine** on the helper's Play tab, and pick **First aid**, **Stabilise** or
          **Treat Frail**. Then
          apply the card.

          ## The turn tracker

          Each new round counts against the dying. The GM is offered **Check morale** at an NPC side's first loss, and
          when half of it is down. Ending the combat rolls the ammo checks; without one, press **Ammo check** on the
          Play tab.
      - key: craft
        name: Vehicles and ships
        text: |
          On a ship's **Bridge** or a vehicle's **Crew** tab, drag people onto a seat or a gun, or press **Seat
          selected**. A gunner's own sheet then lists that gun.

          Beside the craft's name, tick **Moving** for a vehicle, or choose a ship's flight state.

          **What can hurt this** shows how each class of weapon fares. Above it are **Repair** and **Under fire**, with
          **Hazard of space** and the GM's **Battery run** for a ship, and **Hit from inside** and **Sustained fire**
          for capital protection.

          Drop a hull, fittings and guns on a ship's **Build** tab, which totals power, mass and hardpoints and marks
          any excess. On **Hold**, press **Add cargo** or drop a vehicle.

          ## Chases

          The GM presses **Start a chase** on a craft's sheet. Its card has buttons for each seat, guns included, and
          the GM's **Act for the rest** and **Next turn**. Once a ship is stopped, the GM can **Board** it.
          **Show the chase**, on the sheet of anyone in it, opens the card in a window.
      - key: money
        name: Money and voyages
        text: |
          **Shop**, beside any sheet's gear or fittings, buys and sells from a basket. The GM's **Post a shop** there
          makes one with its own stock and rates. For loot, the GM selects the fallen and presses **Loot** among the
          token tools, and players **Take** from its card.

          The **Account** tab of a character or a ship lists its receipts and bills. A bill that is due shows at the top
          of the sheet, with **Pay**.

          A ship's **Bridge** has **Jump**, and a **Port** menu for fuel and repairs. A jump's card does the
          fuel, the costs, the crew's rest and the clock, and has one **Undo**. On **Hold**, a lot of cargo has **Sell**
          or **Deliver**.

          Once the GM has put the ship on a chart, `/chart` finds routes and `/port` trades where it lies.
      - key: characters
        name: Characters
        text: |
          Press **New character** in the actor directory. If you may not create actors, ask the GM for a blank character
          and press **Build a character** on its sheet.

          The builder first asks what you want to be good at, and **Finish as suggested** does the rest. Or answer one
          question at a time. **Back** takes back an answer, and the step bar several. **Random
          character** and **Roll the rest** leave the answers to the dice. Nothing changes in the world until you press
          **Create the character**.

          With enough XP, the sheet shows a button such as **Gain level 2**. In Edit mode, **Take back level 2**
          reverses it.

          **Rest**, on the Play tab, passes one night. Shift-click it for more.
      - key: gm-tools
        name: The GM's tools
        text: |
          ## Commands

          Type `/starthrow` in chat for the list. Commands act for the selected tokens, or else your own character.
          Typed damage and healing go to them too. From a link, they go to your targets.

          | Type                                    | For                                     |
          | --------------------------------------- | --------------------------------------- |
          | `/throw STR 8+`, `/save evasion`        | A throw or save                         |
          | `/attack rifle burst`                   | An attack on your targets               |
          | `/execute knife`                        | An execution of your target             |
          | `/forecast`                             | The odds of a fight (GM)                |
          | `/opposed Sneak vs Notice`              | The selected token against your target  |
          | `/damage 2d10 shipGun AP 20`            | A damage card                           |
          | `/heal 1d6`                             | A healing card                          |
          | `/ammo`, `/ammo resupply`               | An ammo check or resupply               |
          | `/request Notice 8+`                    | Asking the players to roll (GM)         |
          | `/morale -1`, `/morale each`            | Morale, shown to the GM alone           |
          | `/task Rob the customs shed` | A scene of several throws (GM) |
          | `/demand Drop your guns!` | Calling on your targets to give up |
          | `/reaction +1`                          | A stranger's attitude (GM)              |
          | `/battery 9`                            | A battery run for a ship (GM)           |
          | `/shop`, `/jump 2`                      | The shop, or a ship's jump              |
          | `/loot`                                 | All that the selected fallen had (GM)   |
          | `/chase`, `/chase dogfight`             | The selection flees your targets (GM)   |
          | `/chart`, `/port`                       | The chart, or the ship's port           |
          | `/npc`, `/job`                          | An NPC or a job, made on the spot (GM)  |
          | `/session`                              | The page that ends a session (GM)       |

          A request goes to the selected tokens, or else the party. Players answer from its card, or you **Roll for
          everyone left**. Add `hidden` to hide the target number, or `blind` to hide the results.

          ## Links

          In a journal, a command inside double square brackets becomes a button: [[/throw STR 8+]],
          [[/request Notice 8+]]. Follow it with a label in braces to rename it: [[/save evasion]]{Dive clear}. With no
          token selected and no character of your own, a link asks which actors it is for. The megaphone beside a throw
          or save posts it as a request.

          ## Macros

          A new world's welcome offers to fill your hotbar with ten macros. These and more are in the **Macros**
          compendium. Your own scripts can call `game.starthrow`.

          ## Roll tables

          The **Preparation** folder of the **Tables** compendium has jobs, cargoes, ports, rumours, names and more. The
          @Link[rules/gm-screen] links to all eleven.

          ## Squads

          Select some NPCs and press **Volley** among the token tools. They attack your targets, or else the enemies
          that they can see, on one card. **Squad initiative**, in the turn tracker, gives each kind of NPC one number.

          **Forecast**, beside Volley, plays the fight between the selected tokens 5,000 times and shows how it tends to
          end. Drop more actors on its window, or step the number of foes up and down.

          ## The party

          **Party**, in the actor directory, is the crew's page. For the GM it has **Request a throw**, **Request a save**,
          **End scene**, **Rest** and **Award XP**. Its **Rest** also moves the world's clock. **End session**
          drafts a journal page of the evening. **Particulates**, among the token tools, hinders
          every laser on the scene in view.
      - key: importing
        name: Importing
        text: |
          1. Press **Import** in the actor directory. You need permission to create actors.
          2. Choose files: JSON exports from swnr or twodsix, or a CSV or TSV table of NPCs. Or paste UPP strings,
             Cepheus characters or NPC stat lines.
          3. Press **Preview**. Correct the guessed values, and see what will be kept in the notes. Unreadable entries
             are listed and skipped.
          4. If a character has more or fewer hit points than a built one could, the preview says so. Keep them, or
             type a level and press **Roll hit points**.
          5. Press the button that counts them, such as **Import 3 actors**.

          A character keeps the names and levels of her skills, so Gun Combat is still Gun Combat on her sheet and in
          a throw. Each weapon attacks with the skill that suits it. A debt is taken off her credits.
      - key: settings
        name: Settings
        text: |
          These are in the game settings, under Starthrow. The last is each user's own; the GM sets the rest.

          | Setting                                | Default                | Or                                        |
          | -------------------------------------- | ---------------------- | ----------------------------------------- |
          | Scale for new characters               | 2d6 scores             | 3d6 scores                                |
          | Show END, EDU and SOC                  | Off                    | They replace CON, WIS and CHA             |
          | Untrained DM                           | −1                     | Any number, for throws only               |
          | Add the usual characteristic to skills | Off                    | Clicking Shoot throws Shoot+DEX           |
          | Save target                            | 15                     | Any number                                |
          | Natural 1 and 20                       | Off                    | Automatic on attacks and saves            |
          | Ammunition                             | Check after each fight | Count every round; Do not track           |
          | Apply hits as they land                | Never                  | On targets that no player owns; On all targets |
          | What players see of enemies            | Hit or miss and DR     | AC, HP and odds too; Only hit or miss     |
          | Offer morale checks                    | On                     | Off                                       |
          | Cover from walls                       | On                     | Off                                       |
          | Hits break ship systems                | On                     | Off                                       |
          | A click opens the dialog               | Off                    | Shift-click then rolls at once            |

          **Edit the skill list** adds, renames and hides skills, and has the Cepheus preset.

          If something seems broken, the GM can press **Test the system** there, for a report to copy.
