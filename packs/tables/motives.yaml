folder: Preparation
entries:
  - key: motives
    name: Motives
    icon: drama-masks
    text: >-
      Why somebody is doing this, and what would change their mind. Draw for a patron, an enemy or a bystander who has
      begun to matter.
    list:
      Due on Friday: >-
        They owe 4,000 credits to someone who takes fingers. Any surer way to that sum will turn them at once.
      The pension: >-
        They have 19 days left to serve. They will overlook anything that would mean a report, and fight anything that
        would mean an inquiry.
      A hostage: >-
        Their brother is being held on a barge in the harbour. They are doing the job badly on purpose, and hoping that
        someone will notice.
      Credit where it is due: >-
        Somebody else's name is on their invention. They would give up all the money for one public admission.
      Homesick: >-
        They need 2,600 credits for the fare to a world five hexes away. A berth going in that direction buys more than
        cash would.
      Covering for a child: Their daughter did it. They will confess themselves if the crew get too close.
      The small mistake: >-
        They misplaced a decimal point six years ago. Every crime since has been to hide the one before, and they long
        to be stopped.
      To impress someone: >-
        They are in love with a person who once said that they were dull. Offer them something more dashing to do, and
        they will do that.
      Orders from the dead: >-
        They are following a list left by their late commander. There are three items to go, and they have not turned
        over the page.
      A place at the table: >-
        They want to be asked to join a club of twelve old families. One snub from a member would set them to ruining
        it.
      The village: >-
        Four hundred people sold their land to pay for this person's schooling. Every credit goes home, and failure
        cannot be reported.
      Six months: >-
        A doctor has given them half a year, so threats are useless. The doctor mixed up two files, as
        [[/throw Heal 8+]] would show.
      Bored: They are rich, and have felt nothing in years. They will help whichever side is losing.
      The wrong culprit: >-
        They are avenging a ship that was lost with their family aboard. The log that clears their target sits in a
        salvage office, for a 50-credit fee.
      A prophecy: >-
        A fortune-teller said that they would die on a ship with a red door. They will go to any lengths to keep one
        from landing here.
      Not who they say: >-
        They took a dead friend's name and licence twelve years ago. Someone from the friend's home town arrives
        tomorrow.
      The rule is the rule: >-
        They once made an exception, and 30 people died. No bribe works, but they will gladly honour a loophole found
        with [[/throw Administer 10+]].
      Keeping the doors open: >-
        Their firm has been bankrupt for a year, and its 60 workers do not know. They need one more payroll, and then
        one more.
      Sibling rivalry: Their sister has just been made an admiral. They will take any deal that comes with a title.
      A life owed: >-
        The villain once pulled them from a fire. They will count the debt paid after saving the villain's life once,
        and are looking for the chance.
      The collection: >-
        They own eleven of a set of twelve porcelain frogs. The crew's cargo, patron or passenger is merely the way to
        the last.
      A bet: They wagered 1 credit that it could be done in 30 days. This is day 27, and the other party has forgotten.
      Wanting to be caught: >-
        Their enemy is in prison, out of reach. They need a crime that earns exactly that prison, and would welcome
        advice.
      They have seen the figures: >-
        The dome will fail within two years, and nobody will listen. They mean to frighten everyone into leaving before
        then.
      Lonely: >-
        The negotiation is the only company that they have, so they keep finding problems. An invitation to dinner
        closes the deal.
      Two masters: >-
        They are paid by both sides, 500 credits a week from each. The one thing that they cannot allow is a result.
      Making amends: >-
        They informed on eight neighbours under the old regime, and are secretly enriching each in turn. One of the crew
        is the heir of the sixth.
      The animal: >-
        They keep an illegal, elderly @Link[npcs/lone-predator]{predator} that eats 90 credits of meat a day. Find it a
        safe home and they will go straight.
      Afraid of the deputy: >-
        They would have surrendered weeks ago, but their second-in-command would shoot them. They need to be captured in
        a way that looks heroic.
      For the book: >-
        They are writing their memoirs, and the last chapter is flat. They will spare any enemy who gives them a good
        line.
      What is under the floor: >-
        They buried something on the site twenty years ago. They will pay up to 10,000 credits to stop anyone building
        there, and cannot say why.
      A true believer: >-
        The cause fed them when nobody else would. Argument hardens them, but the leader's restaurant bills would not.
      The missing week: >-
        They woke with a scar, 5,000 credits and no memory of seven days. They are repeating each step to see who
        reacts.
      One more season: >-
        Their hands have begun to shake, and nobody must know. They hire strangers to do what they are famous for.
      Spite: >-
        One of the crew took their parking berth three years ago. A sincere apology, before witnesses, would end it.
      Exactly what they said: >-
        They are honest, and want just what they asked for. If the crew investigate them, they are hurt, and take a
        tenth off the fee.
