import subprocess
from pathlib import Path


def test_the_store_of_classes():
    script = Path(__file__).with_name("classes.test.js")
    done = subprocess.run(["node", "--test", script], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout
