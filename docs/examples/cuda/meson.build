project('which_arch', 'cpp', 'cuda')

archquery = find_program('archquery')
cuda_version = meson.get_compiler('cuda').version().split()[0]
flags = run_command(archquery, 'arch', '--for', 'nvcc', '--tool-version', cuda_version,
                    check: true).stdout().split()

program = executable('which_arch', 'which_arch.cu', cuda_args: flags, link_args: flags,
                     dependencies: dependency('archquery'))
test('which_arch', archquery, args: ['run', '--requires', 'nvidia_gpu', '--', program])
