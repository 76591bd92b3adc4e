kind: classifier
base: MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli
revision: b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7
adapter: true
calibration:
  weights:
  - [0.85492, -0.14558, -0.26572, 0.0, 0.0, 0.0]
  - [-0.49803, 0.59141, -0.30687, 0.0, 0.0, 0.0]
  - [-0.35689, -0.44583, 0.57259, 0.0, 0.0, 0.0]
  bias: [0.81002, -0.17532, -0.6347]
languages: [en]
brief: 120
