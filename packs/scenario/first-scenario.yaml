entries:
  - key: first-scenario
    name: The Harbourmaster's Birthday
    pages:
      - key: start
        name: Start here
        text: |
          A first adventure for a GM and three to six characters of level 1. It takes one evening, and teaches one
          rule in each scene. It comes with a map, **Pad Nine**, and plays as well with no token on it. Only the GM should read on.

          Press [[/scenario]] to bring this journal, the map, the chart, the cast and the ready characters into your world. The actors go
          into a folder named **First scenario**. Then play from the journal in your world, whose names open
          those actors.

          ## The premise

          The crew own a small freighter, the @Link[cast/kestrel], loaded with water filters for Clinker, a mining moon that has
          eleven days of clean water left. They stopped for fuel at Lowtide, a port on a salt marsh. There
          @Link[cast/harbourmaster] took a liking to the ship, invented a fine, and had her clamped to Pad Nine. Tonight
          he turns sixty, and at midnight he will present her to himself.

          The whole port has been ordered to the party. The fireworks will last an hour, and nobody will notice a few
          more bangs.

          ## The crew

          Let each player choose one, or @Link[rules/full-rules#making-a-character]{make their own}. Make each player
          the owner of their character, or requests to the party will leave it out.

          - Warrior: @Link[characters/warrior]
          - Expert: @Link[characters/expert]
          - Psychic: @Link[characters/psychic]
          - Warrior-expert: @Link[characters/warrior-expert]
          - Warrior-psychic: @Link[characters/warrior-psychic]
          - Expert-psychic: @Link[characters/expert-psychic]

          Show everyone the @Link[rules/player-reference]. Ask who flies the ship (the expert is the best choice, having
          Pilot 1), and what each of them left aboard that they cannot bear to lose.

          ## Running it

          - Read out the quoted text. Click the links to roll. A link acts for the selected tokens; with none selected,
            and no character of your own, it asks which actors it is for. Damage and healing go to the targeted
            tokens instead. The megaphone beside a throw or save asks the
            players to roll it instead.
          - Between scenes, press **End scene** in the **Party** window, which opens from the actor directory. It
            restores class abilities, and Effort committed for the scene.
          - A failed roll costs something, and the story still moves on to the next page.
          - If the players have a better idea than the page does, name a skill and let them throw 8+.
          - The guards are paid by the arrest. They never shoot the fallen, and their medic stabilises anyone left
            behind. If the whole crew goes down, they wake in the customs shed with 1 HP each and their gear in the next
            cage. Pick up at @Link[scenario/first-scenario#armoured-car]{the armoured car}.

          > The notice on your airlock says "Parking with intent: 500,000 credits." That was this morning. Now it is
          > eleven at night, you are knee-deep in marsh outside the port fence, and somewhere a brass band is being made
          > to play. The first rocket goes up. It bursts into the shape of a moustache.

          Begin at @Link[scenario/first-scenario#throw]{the tide gate}.
      - key: throw
        name: 1. The tide gate
        text: |
          > The only way under the fence is a storm drain, and the drain is shut by an iron gate with a wheel as wide as
          > your arms. Behind you the tide is coming in across the flats, about as fast as a person walks. Something with
          > a great many legs climbs your boot to get away from it.

          ## At the table

          This scene teaches the @Link[rules/full-rules#throws]{throw}: 2d6 plus a DM, against a target. Ask how they
          get through, and let one character lead.

          - Haul on the wheel: [[/throw STR 8+]].
          - Coax the dead motor back to life: [[/throw Fix 8+]].
          - Wade about in search of the inspector's hatch: [[/throw Notice difficult]].

          Point out the **Effect** on the card: it is how far the total landed above or below the target. An expert who
          fails can press **Reroll** there, once in this scene.

          Then give everyone a roll as they walk up the drain: [[/request party Notice 8+]]{Keep your eyes open}. Each
          player presses **Throw** on its card. Whoever succeeds sees, through a grating, a guard chalking up the duty list. It says "Pad 9: Sgt
          Pruitt + whoever. Battery: salute at 12, LIVE shells, H.M. insists."

          ## Success

          They are through before the water. With Effect +2 or more they also come on a locker of dockers' overalls and
          paper hats. Dressed in those, they can roll again once if they lose to the sentry in the next scene.

          ## Failure

          The tide opens the gate for them, and delivers them up the drain in a heap. Each makes a
          [[/save physical 12+]], which is a d20. Those who fail swallow some of the marsh and will have hiccups for the
          next ten minutes. They cannot lead the sneaking.

          Either way, they come up in @Link[scenario/first-scenario#sneak]{the customs yard}.
      - key: sneak
        name: 2. The customs yard
        text: |
          > You lift a grating and look out on forty metres of floodlit concrete. On the far side is the customs shed,
          > and past that, the Kestrel's tail fin. One guard stands in between, in a paper hat, trying to eat cake
          > without putting down his gun. Every time a firework bursts, he looks up.

          ## At the table

          This scene teaches the **opposed throw**: both sides roll, the higher total wins, and a tie is rolled again.
          One character picks the route and the moment for everyone. Roll [[/opposed Sneak vs Notice]], choosing that
          character under **Who is it for?** and the @Link[cast/dock-guard] under **Against whom?** On a map, select the
          one and target the other. A crew that would rather stroll over and ask about the cake rolls
          [[/opposed Talk vs Notice]].

          ## Success

          They reach the shed unseen. In the coming fight the guards are surprised, and lose their first turn.

          ## Failure

          The sentry drops his plate and runs for Pad Nine, blowing a party whistle. The crew reach the shed, but nobody
          will be surprised. The sentry keeps on running.

          ## In the shed

          > Among the shelves of confiscated goods is a cage, and in the cage sits a small old woman with no eyebrows.
          > "Evening," she says. "I told him his fireworks were badly packed. Is one of you going to get the key, or
          > shall I go on with what I was doing?" She is kneading something grey into the hinge.

          @Link[cast/quarry-blaster] blasts rock for a living and wants a lift off the planet. The key is on a nail.
          **No roll is needed for what follows, so make sure that they get it.** Freed or not, she points out:

          - three @Link[weapons/demolition-charge]{demolition charges}, on the shelf marked "Cheese";
          - a @Link[weapons/rocket-launcher]{rocket launcher} and two @Link[gear/missile]{missiles}, seized as fireworks;
          - a @Link[gear/trauma-patch]{trauma patch} and a @Link[gear/healing-stim]{healing stim} for each of the crew.

          Drag what they take from this page onto their sheets, one at a time, and choose **Take free**. Whatever they
          leave, she brings along in a shopping bag, letting herself out if she has to. She will not fight. On to
          @Link[scenario/first-scenario#firefight]{Pad Nine}.
      - key: firefight
        name: 3. Pad Nine
        text: |
          > There she is, with a clamp on her landing leg and a red ribbon round her nose. A patrol car is parked across
          > the foot of the ramp, and the guards are using its bonnet as a card table. Between you and them stand twenty
          > metres of open pad and a row of crates stencilled CUTLERY. The sky goes off like a war.

          ## At the table

          This scene teaches @Link[rules/full-rules#attacks]{attacks} and cover. The enemy are @Link[cast/dock-sergeant],
          one @Link[cast/dock-guard] for each warrior or part-warrior in the crew after the first, and one more for a
          crew of five or six. Dobbs, a guard who has mislaid his pistol, only keeps his head down. Before you add
          anyone, ask the [[/forecast]]. Without tokens, duplicate the guard's actor so that each has its own hit
          points. The sergeant shouts "Port police! Oh, not tonight," and shoots only
          at someone who has shot first.

          1. On the map, put the crew west of the crates and the guards east of them. Put everyone in the turn tracker, roll initiative and begin the combat. Keep it running until the
             armoured car has been dealt with: it is all one fight. Without tokens, roll 1d8 + DEX DM for each and note
             the order.
          2. On a turn, a character moves 10 m and takes one action, such as an [[/attack]], which uses the
             first gun or blade in hand, and never a charge. An attack with no target
             gets one from the **Add targets** button on its card. Press it yourself if the player cannot see the
             enemy's actor.
          3. The crates and the car give **typical cover**, −2 to be hit. The crew start behind the crates, and the
             guards behind the car. Switch on the **Typical cover** status on each one's sheet (a character's is on the
             Conditions tab, an NPC's under **Statuses**), or Shift-click a weapon's d20 button to set cover for one shot.
          4. The target's owner presses **Apply** on the card to take the damage, and **Undo** to take it back.

          Warn the players that one or two hits will drop any of them, and remind a warrior of **Cancel this hit**,
          which works once a scene. The guards spread their shots, and pick on anyone in the open. Things to try:

          - **Flank.** Two moves along the fuel hoses lead to a spot where the car gives no cover.
          - **Climb the crane** with [[/throw Exert 8+]]. Its cab is **perfect cover**, −4 to be hit.
          - **Shoot the @Link[cast/patrol-car].** Its DR 6 comes off every bullet, and the first shot that gets through
            sets off a siren that plays the birthday song.

          ## Success

          As soon as one of the enemy falls, or after three rounds in any case, turn to
          @Link[scenario/first-scenario#morale]{morale}.

          ## Failure

          A character at 0 HP has six rounds to live. A friend picks **Stabilise** under **Medicine** on their own sheet. With a
          trauma patch that is a Heal throw of 6+, and it gets 1 harder each round: see
          @Link[rules/full-rules#bodies]{wounds}. Without the turn tracker, keep the count in **Rounds spent dying**, in
          Edit mode. Once a success is applied they are Frail, and another hit would kill them, so the guards leave them
          be. If two of the crew are down, Bettany lobs a lit firework under the car. Turn to
          @Link[scenario/first-scenario#morale]{morale} at once.
      - key: morale
        name: 4. Not paid enough
        text: |
          > In a gap between fireworks, you hear an argument behind the car. "Sarge, is this overtime?" A pause. "It's
          > voluntary, Dobbs. It's a gift to the Harbourmaster." A longer pause. "Is the getting shot voluntary?"

          ## At the table

          This scene teaches @Link[rules/full-rules#morale]{morale}: most fights end when one side stops wanting to be
          there. Let one player shout something, be it a threat, a bribe or a word about back pay. That is a
          [[/demand]]{Demand}, made of the guards who are still standing: target them, or choose them. If it succeeds,
          press **Check morale** on its card, which also marks them with the result.

          If it fails, roll once for the guards anyway. Use [[/morale -1]] if the sergeant is down or someone is waving
          the rocket launcher, and a plain [[/morale]] if not. Only you see that result.

          @Table[morale]

          ## Success: they break

          - **Surrender.** Guns slide out from under the car. Pruitt, or whoever is left, hands over the key to the clamp
            and asks to be tied up convincingly.
          - **Flee.** They run for the party, leaving the key on the bonnet among the cards.

          ## Failure: they stay

          - **Hold.** They stay down and stop shooting, so long as nobody comes closer. They would take 50 credits each
            to have been somewhere else.
          - **Press.** One works round the crates, to shoot next round without the crew's cover.
          - **Attack.** Dobbs charges across the open pad, with no cover at all, shouting about his pension.

          Fight one more round and roll again at −1. If they are still there after that, they see what is coming down
          the road, remember how its gunner shoots, and run off with the key.

          Give the crew two quiet rounds to tend the hurt. A stim's **Use** button, on the Play tab, treats the targeted
          token, or its holder if there is none. **First aid**, under the helper's **Medicine**, heals 1d6 plus Heal. Either
          costs the patient 1 Strain. Then bring on @Link[scenario/first-scenario#armoured-car]{the parade}.
      - key: armoured-car
        name: 5. The parade
        text: |
          > Round the end of the hangar comes the Harbourmaster's face, four metres high and made of paper. Under it,
          > hung with garlands, is an armoured car. It halts across the foot of your ramp. A machine gun pokes out through
          > the moustache, and a loudspeaker coughs. "Step away," it says, "from my present."

          ## At the table

          This scene teaches @Link[rules/full-rules#armour]{damage against armour}. The @Link[cast/armoured-car] has the
          protection of a tank, and @Link[cast/harbourmaster] is inside. Let someone [[/attack]] it with a rifle or a
          pistol, and read the card together: even a hit deals 0. "You want the cheese for that," says Bettany.

          The car has 20 HP. It has stopped, so its AC is 12. These get through in full:

          - **The rocket launcher,** a Heavy weapon. Fire it from the Play tab; **Reload** takes an action and a
            missile.
          - **A thrown charge.** This is an attack too, and the crates are just within normal range.
          - **A charge set by hand.** Get to the car with [[/throw Sneak 6+]], since the gunner can hardly see for
            paper. It needs no attack roll: target or choose the car for [[/damage 3d10 heavyTl4]], and take one charge
            off by typing `-1` into its quantity on the Gear tab. On a failure the charge still goes off, but the gunner picks that character next.

          **The machine gun deals 3d6, enough to drop anyone, so always give warning.** On the car's turn, the gunner
          shreds a piece of scenery and swings the gun towards one character. Say who. On its next turn it attacks only
          if that character has not moved to fresh cover. It never picks anyone who is down or Frail.

          ## Success

          At 0 HP the car is wrecked. If a hit leaves it running, roll [[/morale -1]] for the Harbourmaster: on a
          surrender or a flight it is over just the same. Either way the paper head goes up in flames, and the car's crew
          tumble out and run, singed but whole. He is left standing on the pad, holding the spare key to the clamp.

          ## Failure

          If the explosives run out or four rounds pass, the driver tries to ram the crates, blind, and puts the car into
          the storm drain. The ramp is clear, but the radio works, and the Harbourmaster uses it to **warn the battery**.

          Go @Link[scenario/first-scenario#ammo]{up the ramp}, and leave the combat running until you have read out that
          page's opening.
      - key: ammo
        name: 6. Counting what is left
        text: |
          > Your ears are ringing. Burnt paper drifts down over a pad covered in spent cases and teaspoons. The engines
          > need two minutes to warm, and up the road you can see torches: the entire brass band, sworn in as constables,
          > is advancing at a slow march. How many shots did you fire back there?

          ## At the table

          This scene teaches the @Link[rules/full-rules#ammunition]{ammo check}. Nobody has been counting bullets, so
          now they find out. End the combat now, and the checks roll themselves. If you used no turn tracker,
          [[/ammo]]{call for them}. Each character throws Shoot + WIS DM for every bullet gun that they fired. It is the
          first fight since they stocked up, so the target is 6+. A gun that fired a burst throws at −1.

          Lasers and the launcher make no check, because cells and missiles are counted as they go. If your world counts
          bullets too, just look at the magazines.

          Meanwhile the ship has to be freed and made ready, which teaches the @Link[rules/full-rules#tasks]{task}. Start
          [[/task Fix Exert Pilot short]]{Free the Kestrel}. Each player types what they do on its card, picks a skill and
          throws. With either key, use the pencil to make the next target 4. If the task fails, she tears the clamp out
          of the pad as she lifts: type `-2` into **Hull** on the Kestrel's sheet.

          ## Success

          If anyone has a working gun, a few shots over the band's heads send them into the ditch, tuba last. The pilot
          gets a quiet two minutes to plan a route.

          ## Failure

          A gun that fails is empty until its owner resupplies. If nobody can fire, the band reaches the ramp, and has to
          be shoved off it with [[/throw Exert 8+]]. If that fails too, the ship lifts late with a trombonist aboard, and
          the delay **warns the battery**.

          There are bullets in the ship's locker. Once the hatch is shut, [[/ammo resupply]] fills every gun and resets
          the count. Strap in for @Link[scenario/first-scenario#lift-off]{the salute}.
      - key: lift-off
        name: 7. The birthday salute
        text: |
          > The ribbon snaps. Lowtide drops away, all bunting and smoke, and a few last bullets patter on the hull like
          > rain. Then the port clock strikes twelve. Out on the sea wall, the guns that were loaded for the birthday
          > salute stop pointing at the sky in general, and start pointing at you.

          ## At the table

          This scene teaches @Link[rules/full-rules#ships-under-fire]{ships under fire}. The bullets do not matter: small
          arms need ten minutes to scratch a hull like this. The battery matters very much.

          Open the Kestrel from the actor directory. Drag the pilot onto the pilot's station on the **Bridge**, and beside
          her name change **Grounded** to **Within weapon range**. She must last three rounds, with one Pilot throw in
          each. The target starts at 9, or at 10 if the battery was warned. Every other character can try one thing
          first, and each success lowers it by 1, to no less than 8.

          - Feed the gunners' radar a flock of geese: [[/throw Program 8+]].
          - Call up as the Harbourmaster and demand the song first: [[/throw Perform 8+]].
          - Find a gap in the fireworks: [[/throw Notice 8+]].

          Now make the run at [[/battery 8]]{8+}, [[/battery 9]]{9+} or [[/battery 10]]{10+}. The pilot presses
          **Throw** on its card for each round. Each failure costs the ship 2d10, with enough armour piercing to ignore
          her DR: **Apply** it from the throw's card. She has 20 HP, so the second hit may well be the last. A hit may
          also @Link[rules/full-rules#ship-fights]{break a system}, which her Bridge then lists. Let an
          expert at the controls **Reroll** before you apply a hit.

          After the first hit, one character can run aft and [[/throw Fix 8+]] to repair her: target or choose the Kestrel for [[/heal 2d6]]. To add a hit of your own, should the pilot insist on buzzing the party, use
          [[/damage 2d10 shipGun ap 20]].

          ## Success

          After the third round the shells are bursting far below, in rather pretty colours. The sky turns black and the
          stars come out. One of them is @Link[scenario/first-scenario#chase]{following}.

          ## Failure

          At 0 HP the Kestrel is crippled, but not destroyed. She glides over the horizon and skips across the marsh like
          a stone. Everyone makes a [[/save evasion]], and those who fail are bruised and covered in water filters. Nobody
          dies, and she stops two kilometres outside the Harbourmaster's jurisdiction. Turn to
          @Link[scenario/first-scenario#aftermath]{the morning after}.
      - key: chase
        name: 8. The state barge
        text: |
          > Something gold is climbing after you. It has cherubs on it. It is trailing forty metres of tow cable with a
          > hook on the end, and the radio crackles. "You are," says a singed voice, "still parked."

          ## At the table

          This scene teaches the @Link[rules/full-rules#chases]{chase}. First give everyone a place on the Kestrel's
          **Bridge**: the pilot stays, and the others take the captain's, engineer's and sensors' stations, and the laser.
          Then press [[/chase]], and make the Kestrel the quarry and the @Link[cast/barge] the pursuer.

          Each turn goes the same way, on the chase's card.

          1. The stations throw against 8. The engineer helps the pilot, the sensors help the gunner, and the captain
             chooses. A failure costs nothing.
          2. The pilot presses **Throw**, and you press **Act for the rest**.
          3. The gunner presses **Fire**, which is easier with the **Advantage**. The barge has 15 HP and no DR. Once it
             is hurt, the captain might **Hail** it instead of helping.
          4. Press **Next turn**, and say what is in the way: spent fireworks, a weather satellite, the moon's mail.

          ## Success

          A lead of 3 in two turns running loses the barge, and so does lasting five turns. If it is crippled, it drifts
          home under an enormous embroidered parachute.

          ## Failure

          The hook catches, and the crew can only get free by opening the hold. Ten tons of filters go, and with them a
          quarter of the pay. The barge, reeling in its prize, is last seen stuck to a crate.

          Either way, turn to @Link[scenario/first-scenario#aftermath]{the morning after}.
      - key: aftermath
        name: The morning after
        text: |
          > Someone has found the cake. It was delivered to the Kestrel's galley ahead of the presentation, all five
          > tiers of it, and it has come through better than you have. Bettany cuts it with a length of fuse wire.
          > "Well," she says. "Where are we going?"

          ## Success: they flew clear

          Open @Link[charts/the-shallows], click Clinker and let a player press **Jump to Clinker**. On course,
          they reach the moon with five days to spare. Off course, they find the miners a day into the beer. The miners pay 2,000 credits and patch the hull for nothing.

          ## Failure: they came down in the marsh

          Eel farmers, who have their own views on the Harbourmaster, hide the ship under nets and spend five days
          helping to mend her. The filters arrive with hours to spare. The miners pay 2,000 credits, and the farmers have
          been promised half.

          ## At the table

          - In the **Party** window, **Award XP**: 3 each, which is enough for @Link[rules/full-rules#classes]{level 2}.
            Each sheet then offers **Gain level 2**.
          - Press **Rest** in the same window. Each night restores 1 HP for each level and clears 1 Strain. Anyone Frail
            needs **Treat Frail**, a Heal throw of 10+, or seven nights of rest in the miners' infirmary.
          - If they have not yet done so, [[/ammo resupply]]. They keep any charges that are left, and the launcher.
          - Roll [[/reaction +1]] for the mine's manager, to see how she puts her next offer of work.

          ## Loose ends

          - Inside the bottom tier of the cake is a ledger of every bribe that the Harbourmaster ever paid. Someone meant
            it to be found at the party.
          - The filters are the third shipment ordered. The first two were also impounded, at different ports.
          - Sergeant Pruitt, if she lived, has been sacked. She writes to ask whether they need a gunner.

          For your next game, keep the @Link[rules/gm-screen] open.
