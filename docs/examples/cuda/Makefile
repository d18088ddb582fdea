which_arch: which_arch.cu gpu.flags
	nvcc $$(cat gpu.flags) $< $$(pkg-config --cflags --libs archquery) -o $@

# The file changes only when the flags do, so another GPU causes a rebuild.
gpu.flags: FORCE
	@flags=$$(archquery arch --for nvcc) && { echo "$$flags" | cmp -s - $@ || echo "$$flags" >$@; }

check: which_arch
	archquery run --requires nvidia_gpu -- ./which_arch || [ $$? = 77 ]

.PHONY: check FORCE
