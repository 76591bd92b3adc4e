id: fluid_012
version: 1
category: fluid_dynamics
difficulty: medium
scenario: Someone fills a bucket with water. Low down, the bucket has a drilled hole 2cm wide.
context: The bucket stands on grass and is an ordinary plastic one that holds 10 liters. The hole sits 5cm above its base.
horizon: two minutes
source: Set-up from the Potato project's spatial reasoning benchmark; model-written wording.
