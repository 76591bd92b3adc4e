id: granular_017
version: 1
category: granular_materials
difficulty: medium
scenario: A bucket is filled level to the brim with cobbles. A builder pours dry sand slowly over them, tapping the bucket as he goes.
context: The 10 litre plastic bucket holds rounded stones roughly 6 cm across. He adds 3 litres of fine sand.
horizon: one minute
source: Model-written for physdiv.
