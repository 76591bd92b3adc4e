kind: classifier
base: MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli
revision: b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7
adapter: true
calibration:
  weights:
  - [0.77271, -0.3013, -0.37619, -0.1199, 0.01963, 0.02605]
  - [-0.45817, 0.7598, -0.43234, 0.0976, -0.02804, 0.05337]
  - [-0.31454, -0.4585, 0.80853, 0.0223, 0.00841, -0.07942]
  bias: [0.34896, -0.61811, 0.26914]
