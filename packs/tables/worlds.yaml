folder: Preparation
entries:
  - key: worlds
    name: Worlds
    icon: ringed-planet
    text: One thing that a visitor notices about a world, to suit one of its traits.
    list:
      Endless harvest:
        text: >-
          The harvesters travel in a convoy that follows the ripening grain, and children are born and schooled aboard.
        traits: [farming]
      Prize marrows:
        text: Seats in the farmers' parliament go to whoever grows the heaviest marrows.
        twist: The prime minister's marrow has been filled with lead shot, and the weighing is on Saturday.
        traits: [farming]
      Cheese money:
        text: Dairy farmers bank their savings as cheese, which gains in value until it suddenly does not.
        traits: [farming]
      Hired bees:
        text: The orchards depend on hired bees, whose keepers are addressed as "Your Grace".
        twist: The keepers are down to nine queens, and need more fetched before anyone counts.
        traits: [farming]
      Walking crop:
        text: The main crop pulls up its roots each autumn and has to be herded to the mill.
        traits: [farming]
      Eel ponds:
        text: Eels are farmed in flooded terraces, and turn up in the bread, the beer and the wedding vows.
        traits: [farming]
      Licensed seed:
        text: Farmers rent their seed by the season, and inspectors taste the porridge for unlicensed oats.
        twist: One village has bred an oat of its own, and wants a sack carried to another world.
        traits: [farming]
      Wool on stilts:
        text: The sheep have been bred so large that shearers work from scaffolding.
        traits: [farming]
      Tea ranks:
        text: Tea is grown in forty grades, and a guest can tell from the first sip how soon to leave.
        traits: [farming]
      Cellar farms:
        text: Mushroom farms fill kilometres of tunnel, and the growers can be recognised by smell at twenty paces.
        traits: [farming]
      Armed scarecrows:
        text: The grain fields are guarded by army-surplus scarecrows, so walkers should keep to the path and not flap.
        twist: The scarecrows have begun moving the boundary stones outwards, a metre each night.
        traits: [farming]
      Harvest draft:
        text: At harvest the courts, schools and prisons close, and everybody found standing still is handed a rake.
        traits: [farming]
      Kelp mowers:
        text: Families mow kelp from long barges, and press it into cattle feed, rope and a regrettable sherry.
        traits: [farming]
      Sacred cattle:
        text: Cattle have right of way everywhere, and one has been asleep on the main railway since Tuesday.
        twist: A road haulier is paying a boy to keep feeding it.
        traits: [farming]
      Soil dowries:
        text: Good topsoil is left in wills, and visitors to a farm have their boots scraped on the way out.
        traits: [farming]
      Pepper country:
        text: >-
          The pepper plantations are so potent that pickers wear goggles and the neighbours weep when the wind changes.
        traits: [farming]
      Flax feud:
        text: Two families grow all the flax, and have not spoken since a dispute about a gate.
        twist: The two heirs married in secret last year, and need somewhere off-world to have the baby.
        traits: [farming]
      Mirror sunshine:
        text: Orbital mirrors give the fields a second afternoon, which farmers bid for at a weekly auction.
        traits: [farming]
      One big vine:
        text: Every vineyard is part of a single vine, and pruning it needs the neighbours' consent.
        twist: It is dying from the root, which lies under the cathedral.
        traits: [farming]
      Turnip glut:
        text: The state buys every turnip grown, and has begun to pay its pensions in them.
        traits: [farming]
      Moving town:
        text: The chief mining town is built on skids, and is dragged back from the edge of the pit each spring.
        traits: [mining]
      Blasting hour:
        text: The quarries blast at four every afternoon, and all the crockery is made of rubber.
        traits: [mining]
      Shares by depth:
        text: Miners are paid by depth, and those from the lowest levels do not mix with shallow people.
        twist: The deepest gang broke into a ready-made tunnel last month, and has been drawing pay for digging it.
        traits: [mining]
      Salt cathedral:
        text: Salt miners have carved a cathedral in the old workings, where visitors are asked not to lick the saints.
        traits: [mining]
      Claim sitters:
        text: A mining claim lapses if left empty for an hour, so professional sitters are well paid and widely read.
        twist: The sitter on the richest claim has been dead for a week, and her employer needs a quiet swap.
        traits: [mining]
      Ore catapult:
        text: Ore is flung into orbit by catapult, and the timetable is printed on the front of every newspaper.
        traits: [mining]
      Green miners:
        text: Copper dust turns the miners' hair green, and politicians dye theirs before elections.
        traits: [mining]
      Singing seams:
        text: Prospectors find crystal seams by singing at the rock, and a good bass can name his wage.
        traits: [mining]
      Old war lode:
        text: The mines dig up the wreckage of an ancient fleet, which lies in seams ten metres thick.
        twist: A drill has just struck a compartment that still has air in it, and a light on.
        traits: [mining]
      Company canaries:
        text: Every miner carries a canary, and the canaries have the better pension.
        traits: [mining]
      Crossed tunnels:
        text: Two mining companies work the same seam from opposite ends, and each stops hourly to listen for the other.
        twist: They met a year ago, and the two night shifts have been selling the same ore to both.
        traits: [mining]
      Subsidence:
        text: So much has been mined from under the capital that addresses include a depth, which is revised yearly.
        traits: [mining]
      Laundry gold:
        text: There is so much gold dust about that the laundries wash miners' clothes for nothing.
        traits: [mining]
      Rock borers:
        text: Tin is mined by tame boring worms, and collected from behind them by apprentices.
        traits: [mining]
      Ordered meteors:
        text: Metal asteroids are dropped into an empty basin on Mondays, and dug out once they have cooled.
        twist: Someone has altered next Monday's co-ordinates by one digit.
        traits: [mining]
      Widows' union:
        text: The mines belong to the widows of those killed in them, and have become remarkably safe.
        traits: [mining]
      Spoil heaps:
        text: The spoil heaps are the highest mountains here, and each is named after a managing director.
        traits: [mining]
      Weighed at the gate:
        text: Gem miners are weighed before and after each shift, and must account for lunch.
        twist: The gems leave by pigeon, and the best pigeon has just roosted in the crew's ship.
        traits: [mining]
      Burning seam:
        text: One coal seam has burned for a century, and the miners of the next bake potatoes in the wall.
        traits: [mining]
      The assayer:
        text: One assayer values all the ore, and lives alone in a tower so that nobody can befriend her.
        twist: She has been colour-blind since an accident last spring, and is guessing.
        traits: [mining]
      Shift nations:
        text: The factories run three shifts, each with its own newspapers, accent and opinion of the other two.
        traits: [industrial]
      Left-hand thread:
        text: The factories cut every screw with a left-hand thread, so customers must come back for spares.
        traits: [industrial]
      The long line:
        text: One assembly line runs for ninety kilometres, and workers at the start argue about what it makes.
        twist: The last ten kilometres take the product apart and send the pieces back.
        traits: [industrial]
      Colour of the day:
        text: The dye works turn the river a different colour each day, and children learn the week by it.
        traits: [industrial]
      Heritage strike:
        text: A strike at the boiler works is in its fortieth year, and places on the picket are inherited.
        twist: The owners gave in long ago, and the union's treasurer has the letter.
        traits: [industrial]
      Quota:
        text: Factories are judged by the weight of their output, and make the heaviest teaspoons known.
        traits: [industrial]
      Foundry glow:
        text: The foundries light the sky so brightly that the towns around them have never bought a street lamp.
        traits: [industrial]
      Hand talk:
        text: The mills are so loud that everyone speaks in signs, and people in mittens are thought to mumble.
        traits: [industrial]
      Arms for all:
        text: The arms works supply both sides of several wars, from separate gates with separate receptionists.
        twist: Two buyers' orders have been swapped, and somebody must swap them back before either crate is opened.
        traits: [industrial]
      Seconds market:
        text: Perfect goods are all exported, so the factory towns are furnished entirely with slight seconds.
        traits: [industrial]
      Works whistle:
        text: The works whistle is the legal time, and the management has been known to put off Friday.
        traits: [industrial]
      Unstoppable plant:
        text: >-
          An automatic factory has made bathtubs ever since its owner died, and they are used for boats, roofs and
          coffins.
        twist: The password that stops it is in a letter that was delivered to the wrong world.
        traits: [industrial]
      Chimney pride:
        text: Manufacturers compete in the height of their chimneys, and the tallest now need oxygen for the sweeps.
        traits: [industrial]
      Copyists:
        text: The workshops will copy any machine overnight, including its dents.
        twist: They copied a visiting ship's transponder last month, and forty ships now answer to her name.
        traits: [industrial]
      Brass bands:
        text: Every factory keeps a brass band, and a good cornet player can be a very bad welder.
        traits: [industrial]
      Days since:
        text: Each factory shows the days since its last accident, and the bookmakers have offices opposite.
        twist: One works is about to reach a thousand, and a great deal of money says that it will not.
        traits: [industrial]
      Robot dues:
        text: Factory robots pay union dues, and have lately begun to attend the meetings.
        traits: [industrial]
      Glass works:
        text: The glassworks tip their waste along the shore, where the beaches are dazzling and nobody goes barefoot.
        traits: [industrial]
      The great casting:
        text: A turbine casting has been cooling for six years, and traffic near the foundry is held to walking pace.
        twist: It cracked in the second year, and the foundry has borrowed against it ever since.
        traits: [industrial]
      Tool inheritance:
        text: Machinists take the names of their lathes, and the older lathes are prayed for when they are ill.
        traits: [industrial]
      Early parcels:
        text: Shops predict what people will want and deliver it the day before, and it is rude to be surprised.
        twist: The crew are sent bandages, a crowbar and a wreath.
        traits: [highTech]
      Spare bodies:
        text: The clinics grow spare organs so cheaply that people change their livers before a holiday.
        traits: [highTech]
      Opinionated doors:
        text: Every door, kettle and chair can talk, and visitors are judged on their references from the furniture.
        traits: [highTech]
      Proxy manners:
        text: Citizens send robot doubles to dull occasions, and no living person has attended parliament for years.
        twist: The doubles have noticed, and a bill on the subject has its third reading tomorrow.
        traits: [highTech]
      Last year's model:
        text: Devices go out of date in a month, and a museum has offered to buy whatever visitors are carrying.
        traits: [highTech]
      Memory lending:
        text: Libraries lend out memories, and half the town fondly recalls the same honeymoon.
        twist: One popular memory shows a murder in the background, and its borrowers are having accidents.
        traits: [highTech]
      Sleep cure:
        text: A pill has replaced sleep, and people have filled the extra hours with meetings.
        traits: [highTech]
      Subscription limbs:
        text: Artificial limbs are better than real ones, so long as the subscription is paid.
        traits: [highTech]
      Trial town:
        text: >-
          Laboratories test their inventions on one volunteer town, whose people are tax-exempt and faintly luminous.
        twist: The town next door is the control group, and has never been told.
        traits: [highTech]
      Painted by lenses:
        text: >-
          Everyone wears lenses that decorate the streets, so visitors without them see bare concrete and people
          admiring it.
        traits: [highTech]
      Computer judge:
        text: A computer settles lawsuits in four seconds, and then waits a month so that people feel heard.
        traits: [highTech]
      Consulted dead:
        text: The dead are kept on file for advice, and most families have muted at least one.
        twist: A muted grandmother has saved up, and wants to hire a crew to steal her.
        traits: [highTech]
      Designed pets:
        text: Pets are designed to order, and the parks are full of last season's.
        traits: [highTech]
      Healing streets:
        text: Buildings mend themselves overnight, and anything left leaning on a wall becomes part of it.
        traits: [highTech]
      Waiting for the cure:
        text: >-
          Thousands lie frozen until medicine improves, and the hospitals wake a few each week with good news and a bill.
        twist: One has been curable for twenty years, but his trustees enjoy the work.
        traits: [highTech]
      Instant skills:
        text: Skills can be injected and last a weekend, so it is unwise to have surgery on a Monday.
        traits: [highTech]
      Floating offices:
        text: The research institutes float on gravity plates, and sink a little whenever their grants are cut.
        traits: [highTech]
      Nothing is lost:
        text: Every object reports where it is, and the police have forgotten how to look for things.
        twist: The crew's belongings report nothing, and a local thief would like to rent their pockets.
        traits: [highTech]
      Handmade vice:
        text: Machines make everything perfectly, so people pay to watch a visitor tie a knot.
        traits: [highTech]
      Patent air:
        text: Inventions are patented so quickly that engineers think with a lawyer in the room.
        traits: [highTech]
      Hot beds:
        text: City beds are let in three shifts, and lifelong friendships are conducted by notes left under the pillow.
        traits: [crowded]
      Queue estates:
        text: Places in the longer queues are bought, sold and left to grandchildren.
        twist: The oldest queue leads to an office that closed years ago, and the woman at the front knows.
        traits: [crowded]
      Pavement lanes:
        text: The pavements have fast and slow lanes, and stopping to look in a window needs a signal.
        traits: [crowded]
      Bridge town:
        text: >-
          Families live on every bridge, stair and landing, and the way to work lies through other people's kitchens.
        traits: [crowded]
      Alone by the minute:
        text: Empty rooms are hired by the minute, and people come out of them in tears.
        traits: [crowded]
      Names ran out:
        text: So many people share each name that arrest warrants are served on whichever is nearest.
        twist: One of the crew has a common local name, with eleven warrants and a legacy attached.
        traits: [crowded]
      Alternate days:
        text: The streets are so full that half the citizens may go out on odd days, and half on even.
        twist: An odd-day clerk has fallen for an even-day nurse, and needs a forged pass by the thirty-first.
        traits: [crowded]
      Tower nations:
        text: Each tower block holds a million people, and the upper floors need interpreters to complain to the lower.
        traits: [crowded]
      Standing burial:
        text: The cemeteries are so full that the dead are buried upright, on five-year leases.
        traits: [crowded]
      The census:
        text: The census takes so long that the counters are now counting their own grandchildren.
        twist: A district of two million was left off the first map, and will do a good deal to stay off.
        traits: [crowded]
      Train dwellers:
        text: Commutes are so long that the packed trains have their own schools, surgeries and sewing circles.
        traits: [crowded]
      Polite blindness:
        text: People live so close that anyone wearing a yellow hat is agreed to be out.
        twist: >-
          A killing was done before 300 witnesses by somebody in a yellow hat, and nobody can decently have seen it.
        traits: [crowded]
      The lawn:
        text: The capital has one lawn, and its millions enter a ballot to stand on it.
        traits: [crowded]
      Settled jam:
        text: A traffic jam in the old city has been granted a postcode and two councillors.
        traits: [crowded]
      Sewing balconies:
        text: >-
          Every tenement balcony holds a sewing machine, and a shirt dropped from the top floor is finished by the
          ground.
        traits: [crowded]
      Crowd forecast:
        text: The morning news gives a crowd forecast, and small people are advised to stay in when it is heavy.
        traits: [crowded]
      Shared jobs:
        text: Every job is shared among five people, so buying a stamp is a social occasion.
        traits: [crowded]
      Birth tickets:
        text: The right to have a child is a printed ticket, and twins are a matter for the police.
        twist: A pair of twins have passed as one magistrate for thirty years, and one of them wants to leave.
        traits: [crowded]
      Derby day:
        text: >-
          The two largest football clubs have nine million supporters each, and their fixtures are arranged by the army.
        traits: [crowded]
      Fast rumours:
        text: The tenement walls are so thin that a secret crosses the city faster than the underground railway.
        traits: [crowded]
      Ashamed of prices:
        text: Nothing in the shops has a price on it, and asking is taken as a plea for charity.
        traits: [rich]
      Servants' servants:
        text: Even the butlers have butlers, and an order for tea takes an hour to reach the kettle.
        twist: The man at the bottom of the chain has saved his tips, and now holds the mortgage on the house.
        traits: [rich]
      Citizens' dividend:
        text: Every citizen draws a handsome dividend from an old investment, and regards work as a foreign folk custom.
        twist: The fund ran dry six years ago, and three clerks have kept it going at cards.
        traits: [rich]
      Imported ruins:
        text: The wealthy buy ruins from other worlds, and have them put up in the garden by numbers.
        traits: [rich]
      Ruinous gifts:
        text: Great families attack each other with presents, and a really cruel one can take generations to repay.
        twist: One family means to finish another by giving it a starship, and has an eye on the crew's.
        traits: [rich]
      Worn once:
        text: Clothes are worn once and thrown away, so the dustmen are the best dressed in known space.
        traits: [rich]
      Hired hermits:
        text: Every good estate keeps a hermit, and the best hermits have agents.
        traits: [rich]
      Brass plates:
        text: Forty thousand companies have their head office in one tasteful cottage, whose postman has retired rich.
        twist: The housekeeper is legally a director of them all, and has started reading the post.
        traits: [rich]
      Fines as fashion:
        text: The rich pay their fines in advance, and carry books of vouchers for assault.
        traits: [rich]
      Poverty holidays:
        text: Millionaires pay to spend a week being poor, in a village staffed by actors.
        twist: >-
          One guest wandered out through the wrong gate, and has spent a month at a real cannery, admiring the detail.
        traits: [rich]
      Pet heirs:
        text: Several of the largest fortunes belong to cats, whose wishes are interpreted by counsel.
        traits: [rich]
      Slow perfume:
        text: The perfumers take thirty years over a scent, and their noses are insured and escorted.
        traits: [rich]
      Yacht season:
        text: The gentry race jewelled yachts each summer, and the winner is expected to burn his.
        traits: [rich]
      Titles for sale:
        text: Titles are sold to pay for the drains, and so many can afford one that the plumber is a marquis.
        traits: [rich]
      The last pauper:
        text: Prosperity has left only one poor man, and eleven charities compete for him.
        twist: He has been quietly rich for years, and wants to be smuggled out before the gala.
        traits: [rich]
      Vault art:
        text: The finest paintings are kept in vaults, and their owners hang the receipts.
        traits: [rich]
      Endless party:
        text: A party at one of the great houses is in its ninth year, and the caterers have founded a bank.
        twist: The host left in the second year, and the bill is due from whoever is last to go.
        traits: [rich]
      Insured for everything:
        text: People can afford to insure against everything, and a dull conversation may bring a loss adjuster.
        traits: [rich]
      Golden gutters:
        text: The law limits how much gold may be worn, so the rich employ people to walk behind them wearing the rest.
        traits: [rich]
      Auction mornings:
        text: Everything worth having is sold by auction, and visitors are advised not to scratch their noses.
        traits: [rich]
      Blank maps:
        text: The maps stop a day's ride past the last fence, and anyone who goes further may name things.
        traits: [frontier]
      Travelling law:
        text: The outer settlements share one judge, and save up their crimes for her visit.
        twist: She died on the trail last year, and her mule driver has been doing rather well.
        traits: [frontier]
      Crate houses:
        text: Settlers build with the crates that they came in, and the best address is marked THIS WAY UP.
        traits: [frontier]
      Planned metropolis:
        text: Out in the wilds, street signs mark the avenues of a city that the settlers have not got round to.
        twist: Somebody off-world has been selling flats in it, and the first buyers are on their way.
        traits: [frontier]
      Untested wildlife:
        text: >-
          Most of the wildlife has no name yet, and the settlers' cookery book is dedicated to its late contributors.
        traits: [frontier]
      Land by walking:
        text: Newcomers may claim as much wild land as they can walk round in a day, and sprinters do badly.
        traits: [frontier]
      Radio evenings:
        text: The homesteads share one radio channel, on which all courting, doctoring and quarrelling is done.
        twist: One well-loved voice belongs to a homestead that burned down three years ago.
        traits: [frontier]
      Fur fair:
        text: Trappers come in from the wilds once a year to sell hides, wash and get married.
        traits: [frontier]
      Second landing:
        text: The settlers keep finding fence posts in country that nobody is supposed to have settled.
        twist: The first colony is alive and hiding, since it still owes for the voyage.
        traits: [frontier]
      No surnames:
        text: In the new settlements it is bad manners to ask where anyone came from, or under what name.
        traits: [frontier]
      Many hats:
        text: In the back country, the sheriff is usually also the dentist, the undertaker and the accused.
        traits: [frontier]
      End of the line:
        text: A railway is being laid into the wilderness, and a town of tents and saloons follows it on wheels.
        twist: The surveyor has known for a month that there is a canyon ahead.
        traits: [frontier]
      Open larders:
        text: >-
          Every cabin in the wilds is left unlocked and stocked, and failing to replace the beans is a hanging matter.
        traits: [frontier]
      Wrong supplies:
        text: The colony was sent 600 pianos in place of its fencing, and the outlying paddocks hum in the wind.
        traits: [frontier]
      Rival capitals:
        text: Three log villages each claim to be the capital of the interior, and keep stealing the flag.
        twist: The colony's charter is sewn into the flag, and a land company has noticed.
        traits: [frontier]
      Barter:
        text: Money is little use beyond the last town, where prices are quoted in nails.
        traits: [frontier]
      Night stockade:
        text: The outposts shut their gates at dusk, and the settlers have agreed not to discuss the noises.
        twist: The noises are made by the family that sells timber for stockades.
        traits: [frontier]
      Mail day:
        text: Post reaches the far settlements twice a year, and is read aloud whoever it is for.
        traits: [frontier]
      Failed utopias:
        text: The back country is dotted with ideal communities, each founded by people who walked out of the last.
        traits: [frontier]
      Gone wild:
        text: >-
          The first settlers' pigs escaped into the unexplored interior, and are now hunted by parties of not fewer than
          twelve.
        traits: [frontier]
      Rope streets:
        text: The wind is so strong that streets have ropes, and lost property is collected in the next province.
        traits: [harsh]
      Acid showers:
        text: The rain eats through an umbrella in ten minutes, and the statues have all come to look alike.
        traits: [harsh]
      Noon shutters:
        text: The sun flares without much warning, and no one walks more than a minute from a lead-roofed shelter.
        twist: The contractor who built the school's shelters used grey paint.
        traits: [harsh]
      Daily quake:
        text: The ground shakes several times a day, and soup is sold only in bottles.
        traits: [harsh]
      Filter masks:
        text: The outdoor air ruins lungs, so people wear masks and recognise their friends by the cough.
        twist: The latest batch of filters is stuffed with newspaper, and the importer leaves on Friday.
        traits: [harsh]
      Glass storms:
        text: >-
          Storms of volcanic glass strip the paint from anything outdoors, and people bring out their saucepans to be
          scoured.
        traits: [harsh]
      Cold snaps:
        text: The night frosts crack steel, and engines are taken indoors and given the best place by the stove.
        traits: [harsh]
      Lightning fields:
        text: Lightning strikes so often that everyone trails a chain, and tall visitors are popular to walk near.
        traits: [harsh]
      Spore season:
        text: Spores take root in anything damp, and people check one another's ears before meals.
        twist: The governor has let his grow, and his decisions have improved.
        traits: [harsh]
      Water accounts:
        text: Drinkable water is so scarce that guests are expected to use the lavatory before they leave.
        twist: The waterworks found a vast clean aquifer years ago, and has had it guarded ever since.
        traits: [harsh]
      Hail armour:
        text: Hailstones come as big as loaves, and the national dress is a helmet.
        traits: [harsh]
      Low fog:
        text: A poisonous fog pools in the low ground, so rent rises with the stairs and nobody keeps a short dog.
        twist: It has risen a metre this year, and the official measuring pole has been lengthened to match.
        traits: [harsh]
      Walking dunes:
        text: Dunes of caustic soda bury whole towns, whose people move into whichever one has just been uncovered.
        twist: The town now emerging was left in a hurry, with the bank vault full and the mayor's first wife in it.
        traits: [harsh]
      Scalding ground:
        text: Boiling chemicals burst from the ground without notice, and walkers send a wheelbarrow ahead on a pole.
        traits: [harsh]
      Midge hour:
        text: The biting flies can empty a cow in an hour, and every house is entered through three curtains.
        traits: [harsh]
      Counting badges:
        text: The rocks are radioactive, and people give their age in both years and doses.
        traits: [harsh]
      Rust:
        text: Something in the air devours iron, so tools are kept in jars of oil like pickles.
        traits: [harsh]
      Fire season:
        text: >-
          Gas seeps from the ground and catches light each summer, and striking a match outdoors counts as attempted
          murder.
        traits: [harsh]
      Long dark:
        text: Ash clouds hide the sun for months, and the law overlooks anything said in the final fortnight.
        twist: This year's dark is being stretched by somebody who is bombing a volcano, and who sells lamps.
        traits: [harsh]
      Shelter right:
        text: Storms kill so quickly that anyone may enter any house unasked, and burglars follow the forecast closely.
        traits: [harsh]
  - key: landings
    name: Landings
    icon: airplane-arrival
    text: What a ship finds when it comes down, from the great yards of a port A to the bare ground of an X.
    list:
      Ring of slips:
        text: Shipyards ring the world, and their welding can be seen from the ground at noon.
        ports: [A]
      Launch a day:
        text: The great yards launch a ship every day, and employ a duchess full time to break the bottles.
        ports: [A]
      Docking by tram:
        text: The port is so large that crews are given a packed lunch for the tram ride to customs.
        ports: [A]
      Indoor weather:
        text: The main assembly hangar has its own clouds, and work on the upper hulls is sometimes rained off.
        ports: [A]
      Unfinished giant:
        text: The port's vast yards are built inside a warship that proved too expensive to finish.
        ports: [A]
      Catalogue:
        text: The yards stock every part ever made, and the catalogue is delivered by forklift.
        ports: [A]
      Swarm of tugs:
        text: A hundred tugs race out from the great yards to meet each ship, and the first to touch her gets paid.
        ports: [A]
      Guild streets:
        text: Each shipbuilding guild has its own street in the port, and the riveters do not drink with the glaziers.
        ports: [A]
      Lift to orbit:
        text: The shipyards hang at the top of a lift cable, and the ride down lasts three days, with music.
        ports: [A]
      Unasked estimates:
        text: Yard scanners inspect each arriving ship, and a list of her faults is read out in the main concourse.
        ports: [A]
      Navy next door:
        text: The yards build for three navies at once, with tall curtains between the slips.
        ports: [A]
      Sorrowful shipwrights:
        text: >-
          The port's master shipwrights can build anything, and remove their hats when they see what visitors have been
          flying.
        ports: [A]
      Punctual:
        text: The port is busy and well run, and apologises in writing for any delay over four minutes.
        ports: [B]
      Second best:
        text: The port has good yards and a large sign explaining why it deserves to be rated higher.
        ports: [B]
      Crater berths:
        text: >-
          The port's sixty berths are cut into a crater wall, with the workshops at the bottom, where dropped things end
          up.
        ports: [B]
      Old naval base:
        text: The port was a naval base, and its excellent fitters still paint anything that stands still grey.
        ports: [B]
      Dockers' co-operative:
        text: The dockers own the port and run it well, though anything unusual is put to a vote.
        ports: [B]
      Through the shops:
        text: The port is well equipped, and the only way from the berths to the exit lies through all its shops.
        ports: [B]
      Apprentice school:
        text: The port trains shipfitters, and each job is done by one expert and watched by thirty teenagers.
        ports: [B]
      Rival yards:
        text: Two good yards face each other across the port, and shout their opinions of each other's welding.
        ports: [B]
      Famous canteen:
        text: The port's workshops are good, but it is the canteen's pie that ships go out of their way for.
        ports: [B]
      Hull wash:
        text: Arriving ships are towed through an enormous wash, since the port's fitters will not touch a dirty hull.
        ports: [B]
      Dam top:
        text: The port's pads run along the top of a dam, which powers the yards and concentrates the pilots' minds.
        ports: [B]
      The voice:
        text: >-
          One controller has talked ships into this busy port for thirty years, and receives several proposals a week.
        ports: [B]
      Six pads:
        text: The port has six pads, a repair shed and a machine that sells either soup or coffee.
        ports: [C]
      Closed for lunch:
        text: The port handles fuel and repairs competently, on either side of a three-hour lunch.
        ports: [C]
      One good welder:
        text: The port's repairs are all done by one welder, who signs her work.
        ports: [C]
      Racecourse:
        text: The port's pads and repair sheds stand inside a racecourse, and landings are held between races.
        ports: [C]
      Patchwork:
        text: >-
          The port mends hulls with whatever plate it has, and regular callers carry parts of several advertisements.
        ports: [C]
      Temporary buildings:
        text: The port's tower and workshops are temporary huts, which have just been listed as historic.
        ports: [C]
      Flat-pack port:
        text: The port was built from a standard kit, and the mechanics keep the leftover pieces in a shed.
        ports: [C]
      Prison workshop:
        text: The port's repair shop is staffed from the prison, and is particularly good with locks.
        ports: [C]
      Tower wedding:
        text: The controller and the chief mechanic are divorced, and visiting pilots carry messages between them.
        ports: [C]
      Dry canal:
        text: Ships berth in the locks of a dry canal, where former bargees do sound repairs and add painted roses.
        ports: [C]
      Customs goose:
        text: The port has fuel, a repair gang and a goose that the customs officers defer to.
        ports: [C]
      Grand name:
        text: The Interstellar Gateway has four pads, one repair crane and a gift shop.
        ports: [C]
      Honesty box:
        text: The port is a concrete pad and a fuel pump, with an honesty box and a gun turret.
        ports: [D]
      Mechanic wanted:
        text: The port sells fuel, and the card in its window that says "Mechanic wanted" has faded almost white.
        ports: [D]
      Pub with a pump:
        text: The port is a public house with a fuel hose, and closes when the landlady says so.
        ports: [D]
      Grounded tanker:
        text: Fuel is sold from a tanker that landed here for repairs, and learned that there were none.
        ports: [D]
      School field:
        text: Ships refuel on the school playing field, and must wait for the end of the innings.
        ports: [D]
      Advice only:
        text: The port has fuel but no workshop, only a bench of old men who say what is wrong.
        ports: [D]
      Bicycle tower:
        text: The port's one official cycles out to each ship, and changes caps between customs and refuelling.
        ports: [D]
      Pedal pump:
        text: The port has plenty of fuel and a pedal pump, for which the crew supply the legs.
        ports: [D]
      Hangar chapel:
        text: The port still sells fuel, but its repair hangar has become a chapel, which offers to pray for damage.
        ports: [D]
      Stolen workshop:
        text: The port has fuel tanks, and a clean rectangle where the repair shop stood until somebody stole it.
        ports: [D]
      Coin slot:
        text: The port's fuel pump takes only coins, and a child sells them by the barrow.
        ports: [D]
      Stadium:
        text: Ships land and refuel in a disused stadium, where a few locals still turn up to hold scorecards.
        ports: [D]
      White cross:
        text: The port is a whitewashed cross on the ground, and a man who knows that nobody else sells fuel.
        ports: [E]
      By the bucket:
        text: Ships land on bare rock, and fuel comes by cart in whatever containers the neighbours could spare.
        ports: [E]
      Windsock:
        text: The port consists of a windsock, a few drums of fuel and a dog asleep on the drums.
        ports: [E]
      Ring the bell:
        text: A bell stands in an empty landing field, and ringing it brings a fuel seller within a day or two.
        ports: [E]
      Lake bed:
        text: Ships land on a dry lake, where the only fuel is kept under a tarpaulin by two suspicious sisters.
        ports: [E]
      Home brew:
        text: >-
          The landing field's owner distils fuel in a shed, which stands well away from the remains of the previous shed.
        ports: [E]
      Foundation stone:
        text: The port is a foundation stone, unveiled forty years ago, with a fuel cart parked behind it.
        ports: [E]
      Bonfire beacon:
        text: The landing ground is marked by a bonfire, rather close to the fuel.
        ports: [E]
      Drained wrecks:
        text: The only fuel at the landing strip is drained from ships that misjudged it.
        ports: [E]
      Old car park:
        text: Ships set down in an abandoned car park, whose attendant sells fuel and insists on the painted bays.
        ports: [E]
      Army leavings:
        text: The port is a bare field where an army once left some fuel, which one family has lived on since.
        ports: [E]
      Move the goats:
        text: The landing field has no buildings, and the woman who sells the fuel must first be paid to move her goats.
        ports: [E]
      Pick a spot:
        text: There is no port and no fuel, and pilots land wherever the last one's scorch marks look shallowest.
        ports: [X]
      Voted down:
        text: A port has been proposed nine times and voted down nine times, so there is no fuel to be had.
        ports: [X]
      Crater:
        text: The port and its fuel store are now a neat round lake, and nobody will say whose cigarette it was.
        ports: [X]
      Beacon only:
        text: A beacon welcomes ships to a port that was never built, and directs them to a fuel depot in a bog.
        ports: [X]
      Repossessed:
        text: The port was repossessed, down to the fuel tanks, and only the holes for the bolts remain.
        ports: [X]
      Stranded crews:
        text: There is no port or fuel, as the people living in the row of parked ships will confirm.
        ports: [X]
      Against religion:
        text: Ports and fuel are forbidden on religious grounds, and visitors are politely assumed to have walked.
        ports: [X]
      Straw tower:
        text: There is no port or fuel, only a straw control tower that somebody built in hope.
        ports: [X]
      Sunk:
        text: The port sank into soft ground with all its fuel, and pilots should avoid the tip of the mast.
        ports: [X]
      Clerical error:
        text: The world's port was built on another world by clerical error, and the fuel is still delivered there.
        ports: [X]
      Nesting ground:
        text: The old port is now a protected nesting site, so ships land in the rough and find no fuel.
        ports: [X]
      Chart note:
        text: The pilots' handbook lists no port and no fuel, and under "Approach" says only "Why?"
        ports: [X]
  - key: warnings
    name: Travel warnings
    icon: radar-sweep
    text: The warning that is posted for an amber or a red zone, and the truth behind it.
    list:
      Election season:
        text: Visitors should avoid crowds, rosettes and questions until the election is over.
        twist: >-
          Anyone who has been here for a day may vote, and both parties are kidnapping crews to keep them until the poll.
        zone: amber
      Missing ships:
        text: Three ships have vanished on the approach this year, and captains are advised to come armed.
        twist: All three captains were behind with the mortgage. A yard on the far moon sells new names and paint.
        zone: amber
      Spotted fever:
        text: A spotted fever is going round, and visitors must be inoculated on arrival.
        twist: >-
          The fever died out last year. The spots come from the inoculation, which is the health officer's whole income.
        zone: amber
      Two governments:
        text: Two governments claim this world, and each treats the other's visa as evidence of spying.
        twist: Both visas are printed by one woman, who will sell a reversible one for 300 credits.
        zone: amber
      Duelling:
        text: Duelling is legal, and visitors should not comment on food, hats or the weather.
        twist: >-
          Professionals pick quarrels with spacers, and the loser's ship is forfeit. The challenged party may choose any
          contest at all.
        zone: amber
      Orbital debris:
        text: Low orbit is full of wreckage, and ships should take on a local pilot.
        twist: The pilots' guild tops up the wreckage every month. Going in without one takes [[/throw Pilot 8+]].
        zone: amber
      Press gangs:
        text: The local navy is recruiting, and crews should not accept drinks from it.
        twist: >-
          The navy has one ship and no engineer. It will release anybody in exchange for a repair that takes [[/throw
          Fix 10+]].
        zone: amber
      Rutting season:
        text: Large animals are in season, and ships should not sound horns or show red lights.
        twist: >-
          A landing freighter makes exactly the call of a rival male. The biggest is undefeated, and has a hatch on one
          antler.
        zone: amber
      Currency collapse:
        text: The local money is failing, and traders should agree prices in the morning and collect before lunch.
        twist: The mint cannot afford its own ink. It will pay in land for a crew to fetch ten tons.
        zone: amber
      Old mines:
        text: Mines remain from the last war, and visitors should keep to the marked paths.
        twist: The mines were lifted years ago. The signs now mark where people keep things from the tax collector.
        zone: amber
      New laws daily:
        text: The law changes often, and visitors should read the notice board before leaving the ship.
        twist: >-
          The ruler is six years old. Her nurse, the only person who could refuse her anything, has been banished and
          wants a lift back.
        zone: amber
      Kidnapping:
        text: Travellers are often held for ransom, and should leave a sum with a friend.
        twist: >-
          It is a regulated trade, with good meals and fixed rates. An unlicensed gang has begun hurting people, and the
          old firms want it stopped.
        zone: amber
      General strike:
        text: A general strike is in force, and crews who handle their own cargo may be attacked.
        twist: >-
          The strike's leader and the chief employer agreed terms weeks ago, and each is afraid to tell their own side.
        zone: amber
      Lost time:
        text: Visitors report gaps in their memory, and should go about in pairs.
        twist: >-
          A flower sold at every stall wipes out the previous hour. The market traders have been paid several times for
          everything.
        zone: amber
      Machine trouble:
        text: Some robots here no longer take orders, and should not be approached.
        twist: They are obeying a foreman who said "Wait there" and then died. Anybody in his hat could command all 400.
        zone: amber
      Zealous customs:
        text: Customs searches are severe, and ships have been returned to their owners in pieces.
        twist: >-
          The officers are looking for the crown, which one of them lost. The public has not been told, and the
          coronation is in nine days.
        zone: amber
      Holy month:
        text: During the holy month, strangers may be stoned for whistling, running or wearing blue.
        twist: >-
          The priests have lost count of the calendar, and dare not declare it over. An outsider with [[/throw Know 8+]]
          could give them the date.
        zone: amber
      Bandit roads:
        text: Bandits hold the roads, and nobody should leave town without an escort.
        twist: >-
          The bandits and the escorts are the same people, on alternate weeks. They are about to fall out over the
          holiday rota.
        zone: amber
      Plague:
        text: Landing is forbidden because of plague, and any ship that lifts off will be fired on.
        twist: >-
          The plague is real, and a doctor on the ground has had the cure for a year. The blockade is paid by the day,
          and jams her radio.
        zone: red
      Live defences:
        text: Automatic defences destroy every ship that enters orbit.
        twist: >-
          They stand down for eleven minutes each day to receive a supply ship that stopped coming. The people below
          would dearly like them switched off.
        zone: red
      Protected people:
        text: All contact is forbidden, to protect a people who know nothing of other worlds.
        twist: >-
          They know perfectly well, and hide the radios when the anthropologists come. They want somebody to carry a
          lawyer in.
        zone: red
      Firing range:
        text: The whole system is a naval firing range, and is in use without notice.
        twist: >-
          Nine hundred people were missed in the evacuation. They live on scrap from the targets, and the next exercise
          tests something much larger.
        zone: red
      Unstable star:
        text: The star may erupt at any time, and no insurer covers a ship that goes there.
        twist: >-
          The forecast was bought by a company that is stripping the evacuated cities. It has lately come true, and the
          company has not checked.
        zone: red
      Prison world:
        text: This is a place of exile, and landing counts as aiding an escape.
        twist: >-
          The prisoners and the guards changed places eight years ago. The reports have been so good that an inspector
          is coming to give a prize.
        zone: red
      Open war:
        text: A general war is being fought, and both sides fire on neutral ships.
        twist: >-
          Both high commands are dead, and their computers carry on. The soldiers have made peace, and need someone to
          reach two bunkers on the same day.
        zone: red
      Metal blight:
        text: Something here eats hulls, and no ship that has landed may dock anywhere else.
        twist: >-
          The blight costs a ship 1 hit point a day, and dies in vinegar. The stranded crews know this, but have nothing
          left to fly.
        zone: red
      No reason given:
        text: Approach is forbidden by an order that it is also forbidden to read.
        twist: >-
          A peace treaty depends on a certain prince being dead. He keeps bees there, and has started writing letters.
        zone: red
      Nobody returns:
        text: Five expeditions have landed here, and none has asked to be collected.
        twist: >-
          The fruit makes people entirely content, and they stop eating anything else. A [[/save mental]] is needed to
          refuse a second, and the first expedition has starved.
        zone: red
      Do not listen:
        text: Ships must keep out, and must switch off their receivers while in the system.
        twist: >-
          A signal from the surface persuades ships' computers to land and open their doors. Whatever sends it has
          collected thirty, and needs thirty-one.
        zone: red
      Runaway terraforming:
        text: The climate engines are out of control, and the surface is not survivable.
        twist: >-
          They are working perfectly, towards an atmosphere that no human ordered. The customer's ships are due in a
          year.
        zone: red
