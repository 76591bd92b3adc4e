"""MuJoCo scenes: twins, and their true frames. Only `world` needs MuJoCo."""
