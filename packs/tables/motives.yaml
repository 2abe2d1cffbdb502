folder: Preparation
entries:
  - key: motives
    name: Motives
    icon: drama-masks
    text: >-
      Why somebody is doing this, and what would change their mind. Draw for a patron, an enemy or a bystander who has
      begun to matter.
    list:
      Due on Friday:
        text: They owe 4,000 credits to someone who takes fingers.
        twist: Any surer way to that sum will turn them at once.
      The pension:
        text: They have 19 days left to serve, and want them to be quiet ones.
        twist: They will overlook anything that would mean a report, and fight anything that would mean an inquiry.
      A hostage:
        text: They are doing as they are told, because their brother is being held on a barge in the harbour.
        twist: They are doing the job badly on purpose, and will change sides for anyone who notices and gets him out.
      Credit where it is due:
        text: They want their invention back, since somebody else's name is on it.
        twist: They would give up all the money for one public admission.
      Homesick:
        text: They need 2,600 credits for the fare to a home five hexes away.
        twist: A berth going in that direction buys more than cash would.
      Covering for a child:
        text: They want nobody to find out what their daughter did.
        twist: >-
          They will confess to it themselves if the crew get too close, and will help anyone who can get her safely away.
      The small mistake:
        text: They misplaced a decimal point six years ago, and every crime since has been to hide the one before.
        twist: They long to be stopped, and will give up to the first person who asks kindly.
      To impress someone:
        text: They are in love with a person who once said that they were dull.
        twist: Offer them something more dashing to do, and they will do that.
      Orders from the dead:
        text: They are following a list left by their late commander, and have three items to go.
        twist: They have not turned over the page, where it says that none of this is worth anyone's life.
      A place at the table:
        text: They want to be asked to join a club of twelve old families.
        twist: One snub from a member would set them to ruining it.
      The village:
        text: They send every credit home to the four hundred people who sold their land to pay for one education.
        twist: Failure cannot be reported, so they will take any way out that can be written home as a promotion.
      Six months:
        text: A doctor has given them half a year to live, so threats are useless.
        twist: The doctor mixed up two files, as [[/throw Heal 8+]] would show.
      Bored:
        text: They are rich, and want to feel something for the first time in years.
        twist: They will help whichever side is losing.
      The wrong culprit:
        text: They are avenging a ship that was lost with their family aboard.
        twist: The log that clears their target sits in a salvage office, for a 50-credit fee.
      A prophecy:
        text: >-
          They will go to any lengths to keep ships with red doors away, since a fortune-teller said that they would die
          on one.
        twist: The fortune-teller says that to everyone, and would admit it for 20 credits.
      Not who they say:
        text: They want to keep the name and licence that they took from a dead friend twelve years ago.
        twist: >-
          Someone from the friend's home town arrives tomorrow, and they will do anything for whoever prevents the
          meeting.
      The rule is the rule:
        text: They keep to the rules, because they once made an exception and 30 people died.
        twist: No bribe works, but they will gladly honour a loophole found with [[/throw Administer 10+]].
      Keeping the doors open:
        text: They need one more payroll for 60 workers, who do not know that the firm has been bankrupt for a year.
        twist: They would stop tomorrow if somebody found the workers other jobs.
      Sibling rivalry:
        text: They need to outdo their sister, who has just been made an admiral.
        twist: They will take any deal that comes with a title.
      A life owed:
        text: They serve a villain who once pulled them from a fire.
        twist: They will count the debt paid after saving the villain's life once, and are looking for the chance.
      The collection:
        text: They own eleven of a set of twelve porcelain frogs, and see the crew as the way to the last.
        twist: They will drop everything for the frog, or for proof that there is a thirteenth.
      A bet:
        text: They wagered 1 credit that they could do something absurd in 30 days, and this is day 27.
        twist: The other party has forgotten, and would pay up at once if asked.
      Wanting to be caught:
        text: They want to reach an enemy who is in prison, and need a crime that earns exactly that prison.
        twist: They would welcome advice, and have not heard that the enemy is about to be released.
      They have seen the figures:
        text: They mean to frighten everyone into leaving a dome that will fail within two years.
        twist: Nobody has ever listened, and they will stop if one person in authority reads the figures.
      Lonely:
        text: They keep finding problems, because business is the only company that they have.
        twist: An invitation to dinner closes the deal.
      Two masters:
        text: They are paid 500 credits a week by each side in a quarrel, and cannot allow a result.
        twist: They will serve anyone who threatens to let the two sides compare receipts.
      Making amends:
        text: They informed on eight neighbours under the old regime, and are secretly enriching each in turn.
        twist: One of the crew is the heir of the sixth, and could have anything by asking.
      The animal:
        text: They keep an illegal, elderly @Link[npcs/lone-predator]{predator} that eats 90 credits of meat a day.
        twist: Find it a safe home and they will go straight.
      Afraid of the deputy:
        text: They would have given up weeks ago, but their second-in-command would shoot them.
        twist: They need to be captured in a way that looks heroic.
      For the book:
        text: They are writing their memoirs, and the last chapter is flat.
        twist: They will spare any enemy who gives them a good line.
      What is under the floor:
        text: They want to stop anyone building on a site where they buried something twenty years ago.
        twist: They will pay up to 10,000 credits to have it moved, by people who do not look inside.
      A true believer:
        text: They live for a cause that fed them when nobody else would.
        twist: Argument hardens them, but the leader's restaurant bills would not.
      The missing week:
        text: They want to know why they woke with a scar, 5,000 credits and no memory of seven days.
        twist: They are repeating each step to see who reacts, and will follow anyone who claims to have been there.
      One more season:
        text: Their hands have begun to shake, so they secretly hire strangers to do what they are famous for.
        twist: They would retire gladly if somebody asked to be their pupil.
      Spite:
        text: They want revenge on one of the crew, who took their parking berth three years ago.
        twist: A sincere apology, before witnesses, would end it.
      Exactly what they said:
        text: They are honest, and want just what they asked for.
        twist: If the crew investigate them, they are hurt, and take a tenth off any fee.
