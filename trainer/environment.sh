# Sourced for Python and PyTorch, which it installs from conda-forge the first time. Needs $trainer, this folder.
environment=${XDG_CACHE_HOME:-$HOME/.cache}/gomoku/trainer-$(sha256sum <"$trainer/environment.yml" | cut -c1-12)
if [ ! -e "$environment/complete" ]; then
  command -v micromamba >/dev/null || { echo "The trainer needs micromamba, to install PyTorch from conda-forge." >&2; exit 1; }
  echo "Installing PyTorch in $environment" >&2
  rm -rf "$environment"
  micromamba create -y -q --no-rc -p "$environment" -f "$trainer/environment.yml" >&2
  touch "$environment/complete"
fi
export PATH=$environment/bin:$PATH
# The tensors are small, so more threads only wait for each other, and malloc must not hand each back to the system.
export OMP_NUM_THREADS=1 MALLOC_MMAP_THRESHOLD_=33554432 MALLOC_TRIM_THRESHOLD_=1000000000
