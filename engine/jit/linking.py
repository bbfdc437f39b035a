"""Compiles a kernel and all that it calls as one program.

Left to itself, numba optimizes every function, with all that it calls, and makes machine code and
a Python wrapper for each. Here a function that is called stays as LLVM's intermediate code, and
only the kernel is optimized and assembled. That takes a third of the time, and lets LLVM see every
caller of every function.
"""

import itertools
from collections.abc import Callable
from typing import Any

from llvmlite.binding import Linkage
from numba import types
from numba.core import codegen, compiler, registry
from numba.core.typing.templates import AbstractTemplate

_numbers = itertools.count()


class _Part(codegen.JITCodeLibrary):  # type: ignore[misc]
    """One function, as it was lowered."""

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def finalize(self) -> None:
        self._finalized = True


class _Program(_Part):
    """A kernel, linked with its parts."""

    def finalize(self) -> None:
        module, libraries = self._final_module, _called_by(self)
        entries = {function.name for function in self.get_defined_functions()}
        # numba's own functions are linked only if something already there calls them.
        for library in sorted(libraries, key=lambda each: not isinstance(each, _Part)):
            is_part = isinstance(library, _Part)
            code = library._final_module if is_part else library._get_module_for_linking()
            module.link_in(code, preserve=True)
        for function in self.get_defined_functions():
            if function.name not in entries:
                function.linkage = Linkage.internal
        passes, builder = self._codegen._module_pass_manager()
        passes.run(module, builder)
        self._finalize_final_module()


def _called_by(library: _Part) -> list[Any]:
    found = list(dict.fromkeys(library._linking_libraries))
    for each in found:  # it grows meanwhile
        if isinstance(each, _Part):
            found += [new for new in dict.fromkeys(each._linking_libraries) if new not in found]
    return found


class WholeProgram(compiler.Compiler):  # type: ignore[misc]
    """numba's compiler, for a function that Python calls."""

    def compile_extra(self, function: Callable[..., Any]) -> Any:
        self.state.library = _Program(self.state.targetctx.codegen(), function.__name__)
        self.state.library.enable_object_caching()
        self.state.flags.noalias = self.state.flags.nrt  # see `kernel`
        return super().compile_extra(function)


def _numbered(name: str, *_: Any, **__: Any) -> str:
    """Name a function for the linker. numba would spell out its records' types, in kilobytes."""
    return f"{name}.{next(_numbers)}"


def callable_type(function: Callable[..., Any], options: dict[str, Any]) -> Any:
    """Return the numba type by which compiled code calls that function."""
    target = registry.cpu_target
    flags = compiler.Flags()
    target.options.parse_as_flags(flags, options | {"nopython": True, "no_cpython_wrapper": True})
    flags.no_compile, flags.noalias = True, flags.nrt  # see `kernel`
    signatures: dict[Any, Any] = {}

    def compile_for(arguments: Any) -> Any:
        context = target.target_context.subtarget(mangler=_numbered)
        part = _Part(context.codegen(), function.__name__)
        compiled = compiler.compile_extra(
            target.typing_context, context, function, arguments, None, flags, {}, part
        )
        if not flags.forceinline:
            part.get_function(compiled.fndesc.mangled_name).add_function_attribute("noinline")
        context.insert_user_function(function, compiled.fndesc, [part])
        return compiled.signature

    class Template(AbstractTemplate):  # type: ignore[misc]
        key = staticmethod(function)

        def generic(self, arguments: Any, keywords: Any) -> Any:
            if arguments not in signatures:
                signatures[arguments] = compile_for(arguments)
            return signatures[arguments]

    return types.Function(Template)
