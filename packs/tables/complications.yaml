folder: Preparation
entries:
  - key: complications
    name: Complications
    icon: hazard-sign
    text: >-
      What goes wrong with a job, a deal or a plan. Draw when things are going smoothly, or to put a price on a failed
      throw.
    list:
      The patron dies: >-
        Whoever hired the crew died this morning. The heir will pay double for the job to be undone, but only once it
        has been finished.
      Booked twice: >-
        Another crew holds the same contract, and only the first to finish is paid. They are broke, likeable and two
        hours ahead.
      Local time: >-
        The deadline was given in local days, which last 14 hours. The crew find this out with nine hours to go.
      Paid in kind: >-
        There is no cash, only 30 tons of pickled cabbage. It will fetch the full fee two hexes away, or a third of it
        here.
      Public holiday: >-
        Everything shuts for three days, including the police. Anyone seen working is carried to the nearest fountain.
      An old flame: >-
        The person in the way once shared a cabin with one of the crew. Ask that player who left, and what they took.
      The trainee: >-
        An inspector on her first day is assigned to shadow the crew until midnight. She writes down everything, and
        badly wants to be liked.
      Dust wall: >-
        A storm will ground all flights in 40 minutes, for two days. Leaving through it takes [[/throw Pilot 10+]].
      Wrong twin: >-
        The contact has been nodding along for ten minutes out of politeness. His brother is the contact; he is a
        magistrate.
      Frozen account: >-
        The bank has confused one of the crew with a dead swindler. Nobody can draw a credit until they win an appeal
        with [[/throw Administer 8+]], which can be tried once a day.
      Live on air: >-
        A reporter is broadcasting from the very spot, all night, to 200,000 viewers. She is short of people to
        interview.
      New government: >-
        There was a coup over lunch. The crew's permits bear the signature of a man whose friends are being rounded up.
      It will not fit: >-
        The thing to be moved is 20 centimetres wider than the only way out. Either it or the building will have to be
        cut.
      Children: >-
        A school party of 24 arrives at the worst moment, in pairs. One of them sees exactly what the crew are doing,
        and wants to help.
      Quarantine: >-
        A docker has collapsed with spots, and the district will be sealed in ten minutes, for a week.
        [[/throw Heal 8+]] shows that it is an allergy, if anyone can get near him.
      The other side is right: >-
        The target produces papers which prove that the patron is the thief. She can offer only a quarter of the fee.
      Marked notes: >-
        The advance came from a bank raid. Every shop where the crew spent it has now given their description.
      Lights out: The grid fails for 1d6 hours. Every electric lock opens, and every lift stops where it is.
      A fan: >-
        A large, loud man recognises one of the crew as a retired sports star. He is wrong, but he is head of security.
      The guide's limit: >-
        The guide stops at a line of white stones, six kilometres short. He will sell his map for 200 credits, and asks
        who should be told.
      Already robbed: >-
        The door is open and the prize has been gone five minutes. The alarm that the thieves tripped is about to bring
        four @Link[npcs/guard]{guards}.
      Picket line: >-
        The dockers have walked out. Cross the line and no union port will load the ship for a month, or join it and
        lose two days.
      Labour pains: >-
        The most dangerous person present goes into labour. She offers a truce to anyone who will help, which takes
        [[/throw Heal 6+]].
      Open channel: >-
        Someone's @Link[gear/communicator]{communicator} has been sending for the past hour. A stranger's voice breaks
        in to point out a flaw in the plan, and asks for a fifth share.
      Protection: >-
        A @Link[npcs/gang-boss]{gang boss} regards all such work on these streets as hers. She wants 1,000 credits, or
        her useless nephew taken along.
      The bridge is out: >-
        The way back has gone. The road round takes nine hours, and the pipeline across takes [[/throw Exert 8+]] from
        everyone.
      Helpful repairs: >-
        A port mechanic has started on the ship by mistake, and the drive is laid out neatly on the pad. He needs five
        hours, or two with help.
      Sanctuary: >-
        The person they want has run into a shrine where no hand may be laid on anyone. It serves one meal a day, and
        visitors may bring their own.
      One more thing: >-
        The patron calls to add a small errand: leave a parcel at the scene. It is warm, and weighs four kilograms.
      Undercover: >-
        One of the opposition whispers that he is a police officer, two years into the case. He needs the crew to lose
        convincingly.
      Bad oysters: >-
        Last night's dinner catches up with them. Each makes a [[/save physical]], or has DM -1 on throws until they
        have slept.
      An old map: >-
        The plans are twelve years out of date. The empty storeroom that they meant to come up in is now the guards'
        canteen.
      Auction: >-
        Word has spread, and the seller now has three bidders in the room. One has no money, and means to rob the
        winner.
      Distress call: >-
        A call comes from a sinking ferry with 31 aboard. The crew are nearest, and answering will show that they are
        not where they swore they would be.
      The creditor: >-
        A polite man from the ship's mortgage lender turns up to value her. He will call in the loan if he sees one more
        bullet hole.
      Too successful: >-
        It works so well that an innocent clerk is arrested for it. He will be sentenced in three days, and is rather
        enjoying the fame.
