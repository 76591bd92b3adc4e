id: buoyancy_018
version: 1
category: buoyancy_density
difficulty: easy
scenario: With a tug resting on its submerged deck, a floating dock starts pumping the water out of its ballast tanks.
context: The steel dock's deck is 3 m below the surface, and the tug weighs 300 tonnes. The pumps remove 2,000 tonnes of sea water, with air let in through vents.
horizon: two hours
source: Model-written for physdiv.
