channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pytorch=2.13 # The build for CUDA, where the machine has a GPU.
  - numpy=2
  - scipy=1
  - scipy-stubs
  - mypy
  - ruff
