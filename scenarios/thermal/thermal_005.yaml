id: thermal_005
version: 1
category: thermal
difficulty: easy
scenario: Soup is boiling in a pot, and someone lets a metal spoon stand in it for five minutes.
context: The boil is vigorous. The spoon is made of stainless steel, and its handle pokes up clear of the pot.
horizon: five minutes
source: Set-up from the Potato project's spatial reasoning benchmark; model-written wording.
