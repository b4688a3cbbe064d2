"""The general parts that chapters are made of: views, controls, explorables and activities."""
