id: human_021
version: 1
category: human_containing
difficulty: medium
scenario: A physiotherapist presses her thumb firmly on a patient's fingernail for five seconds, then lifts it off.
context: The nail is unvarnished and the patient is a healthy adult with warm hands, in a room at 22°C. The thumb presses with 15 N.
horizon: three seconds
source: Model-written for physdiv.
