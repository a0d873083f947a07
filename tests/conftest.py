import signal

# A run that was started in the background ignores Ctrl-C, and would hand that on to every program under test.
signal.signal(signal.SIGINT, signal.default_int_handler)
