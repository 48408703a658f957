"""Answering every puzzle of a source, in order and in bounded memory, on any number of cores.

sources -> chunks -> answers (`running`, on workers) -> a sink (`sinks`, here, in order)
"""
