"""`check`, and the expressions that it, `run` and --where share."""

from ..case import A100, BMG, GIB, H100, PVC, Case

TRUE, FALSE, UNKNOWN = 0, 1, 77


class Words(Case):
    def expect_values(self, values, *options):
        record = self.machine.record("machine.record")
        found = {
            text: self.machine.run("check", text, "--from", record, *options).returncode
            for text in values
        }
        self.assertEqual(found, values)

    def test_words_and_comparisons(self):
        self.machine.level_zero({**PVC, "total": 48 * GIB}, build=37020)
        self.machine.pocl()
        true = "pvc|XE-HPC|intel_gpu&&linux|12.60.7|level_zero|fp64|sg-16|cpu|x86_64|arch>dg1|arch != sm_90|memory >= 48G|memory < 48.5 GiB| ( pvc )\r\n"
        false = "!pvc|xe2|opencl|sg_8|wsl|windows|ip_zero|unknown|arch >= sm_30|arch < sm_30|memory > 48G|npu|known_ip_zero"
        self.expect_values(
            dict.fromkeys(true.split("|"), TRUE) | dict.fromkeys(false.split("|"), FALSE)
        )

    def test_an_unnamed_gpu_is_unknown_only_where_it_could_be_either(self):
        self.machine.level_zero({"id": 0})
        self.expect_values(
            {
                "pvc": UNKNOWN,
                "!pvc": UNKNOWN,
                "xe2": UNKNOWN,
                "sm_90": FALSE,
                "!hopper": TRUE,
                "pvc || ip_zero": TRUE,
                "pvc && cuda": FALSE,
                "unknown": TRUE,
            }
        )

    def test_one_intel_driver_in_three_spellings(self):
        self.machine.level_zero(PVC, build=37020)
        self.machine.opencl(PVC, version="26.05.037020")
        for backend in ("level_zero", "opencl"):
            values = {
                f"driver == {version}": TRUE
                for version in ("37020", "1.14.37020", "26.05.037020", "17010844")
            }
            self.expect_values(
                values
                | {
                    "driver < 26032": FALSE,
                    "driver >= 31.0.101.5522": UNKNOWN,
                    "driver > 550": UNKNOWN,
                },
                "--select",
                f"{backend}:*",
            )

    def test_other_schemes(self):
        self.machine.opencl(PVC, version="31.0.101.5522")
        self.machine.cuda(H100)
        self.machine.nvml(H100)
        self.expect_values(
            {
                "pvc && driver > 101.5186": TRUE,
                "pvc && driver >= 32.0.101.8860": FALSE,
                "pvc && driver > 27.20.100.9316": TRUE,
                "pvc && driver > 26032": UNKNOWN,
                "cuda && driver == 580": TRUE,
                "cuda && driver < 580.95.05": FALSE,
            }
        )

    def test_a_version_without_a_build_number_is_unknown(self):
        self.machine.opencl(PVC, version="1.0.0")
        self.expect_values({"driver < 26032": UNKNOWN})

    def test_count_asks_for_devices_not_views(self):
        self.machine.level_zero(PVC, {"id": 0})
        self.machine.opencl(PVC)
        self.expect_values({"gpu": TRUE, "pvc": UNKNOWN, "opencl": FALSE}, "--count", "2")

    def test_where_narrows_list_and_arch(self):
        self.machine.level_zero(BMG)
        self.machine.cuda(H100, A100)
        self.machine.pocl()
        self.expect(
            self.machine.run("arch", "--where", "arch >= sm_90 || xe2"),
            0,
            "intel_gpu_bmg_g21\nnvidia_gpu_sm_90",
        )
        self.assertEqual(
            self.machine.ids("--where", "!nvidia_gpu"), ["[level_zero:gpu:0] intel_gpu_bmg_g21"]
        )
