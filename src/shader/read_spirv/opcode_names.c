// The names of the opcodes that Vulkan shaders use, for messages.
#include "shader/read_spirv/reader.h"

// clang-format off
#define OPCODES(X) \
    X(Nop) X(Undef) X(SourceContinued) X(Source) X(SourceExtension) X(Name) X(MemberName) \
    X(String) X(Line) X(Extension) X(ExtInstImport) X(ExtInst) X(MemoryModel) X(EntryPoint) \
    X(ExecutionMode) X(Capability) X(TypeVoid) X(TypeBool) X(TypeInt) X(TypeFloat) X(TypeVector) \
    X(TypeMatrix) X(TypeImage) X(TypeSampler) X(TypeSampledImage) X(TypeArray) \
    X(TypeRuntimeArray) X(TypeStruct) X(TypePointer) X(TypeFunction) X(TypeForwardPointer) \
    X(ConstantTrue) X(ConstantFalse) X(Constant) X(ConstantComposite) X(ConstantNull) \
    X(SpecConstantTrue) X(SpecConstantFalse) X(SpecConstant) X(SpecConstantComposite) \
    X(SpecConstantOp) X(Function) X(FunctionParameter) X(FunctionEnd) X(FunctionCall) X(Variable) \
    X(ImageTexelPointer) X(Load) X(Store) X(CopyMemory) X(AccessChain) X(InBoundsAccessChain) \
    X(PtrAccessChain) X(ArrayLength) X(Decorate) X(MemberDecorate) X(DecorationGroup) \
    X(GroupDecorate) X(GroupMemberDecorate) X(VectorExtractDynamic) X(VectorInsertDynamic) \
    X(VectorShuffle) X(CompositeConstruct) X(CompositeExtract) X(CompositeInsert) X(CopyObject) \
    X(Transpose) X(SampledImage) X(ImageSampleImplicitLod) X(ImageSampleExplicitLod) \
    X(ImageSampleDrefImplicitLod) X(ImageSampleDrefExplicitLod) X(ImageSampleProjImplicitLod) \
    X(ImageSampleProjExplicitLod) X(ImageSampleProjDrefImplicitLod) \
    X(ImageSampleProjDrefExplicitLod) X(ImageFetch) X(ImageGather) X(ImageDrefGather) \
    X(ImageRead) X(ImageWrite) X(Image) X(ImageQuerySizeLod) X(ImageQuerySize) X(ImageQueryLod) \
    X(ImageQueryLevels) X(ImageQuerySamples) X(ConvertFToU) X(ConvertFToS) X(ConvertSToF) \
    X(ConvertUToF) X(UConvert) X(SConvert) X(FConvert) X(QuantizeToF16) X(ConvertPtrToU) \
    X(ConvertUToPtr) X(Bitcast) X(SNegate) X(FNegate) X(IAdd) X(FAdd) X(ISub) X(FSub) X(IMul) \
    X(FMul) X(UDiv) X(SDiv) X(FDiv) X(UMod) X(SRem) X(SMod) X(FRem) X(FMod) X(VectorTimesScalar) \
    X(MatrixTimesScalar) X(VectorTimesMatrix) X(MatrixTimesVector) X(MatrixTimesMatrix) \
    X(OuterProduct) X(Dot) X(IAddCarry) X(ISubBorrow) X(UMulExtended) X(SMulExtended) X(Any) \
    X(All) X(IsNan) X(IsInf) X(LogicalEqual) X(LogicalNotEqual) X(LogicalOr) X(LogicalAnd) \
    X(LogicalNot) X(Select) X(IEqual) X(INotEqual) X(UGreaterThan) X(SGreaterThan) \
    X(UGreaterThanEqual) X(SGreaterThanEqual) X(ULessThan) X(SLessThan) X(ULessThanEqual) \
    X(SLessThanEqual) X(FOrdEqual) X(FUnordEqual) X(FOrdNotEqual) X(FUnordNotEqual) \
    X(FOrdLessThan) X(FUnordLessThan) X(FOrdGreaterThan) X(FUnordGreaterThan) \
    X(FOrdLessThanEqual) X(FUnordLessThanEqual) X(FOrdGreaterThanEqual) X(FUnordGreaterThanEqual) \
    X(ShiftRightLogical) X(ShiftRightArithmetic) X(ShiftLeftLogical) X(BitwiseOr) X(BitwiseXor) \
    X(BitwiseAnd) X(Not) X(BitFieldInsert) X(BitFieldSExtract) X(BitFieldUExtract) X(BitReverse) \
    X(BitCount) X(DPdx) X(DPdy) X(Fwidth) X(DPdxFine) X(DPdyFine) X(FwidthFine) X(DPdxCoarse) \
    X(DPdyCoarse) X(FwidthCoarse) X(EmitVertex) X(EndPrimitive) X(EmitStreamVertex) \
    X(EndStreamPrimitive) X(ControlBarrier) X(MemoryBarrier) X(AtomicLoad) X(AtomicStore) \
    X(AtomicExchange) X(AtomicCompareExchange) X(AtomicIIncrement) X(AtomicIDecrement) \
    X(AtomicIAdd) X(AtomicISub) X(AtomicSMin) X(AtomicUMin) X(AtomicSMax) X(AtomicUMax) \
    X(AtomicAnd) X(AtomicOr) X(AtomicXor) X(Phi) X(LoopMerge) X(SelectionMerge) X(Label) \
    X(Branch) X(BranchConditional) X(Switch) X(Kill) X(Return) X(ReturnValue) X(Unreachable) \
    X(ImageSparseSampleImplicitLod) X(ImageSparseSampleExplicitLod) \
    X(ImageSparseSampleDrefImplicitLod) X(ImageSparseSampleDrefExplicitLod) \
    X(ImageSparseSampleProjImplicitLod) X(ImageSparseSampleProjExplicitLod) \
    X(ImageSparseSampleProjDrefImplicitLod) X(ImageSparseSampleProjDrefExplicitLod) \
    X(ImageSparseFetch) X(ImageSparseGather) X(ImageSparseDrefGather) \
    X(ImageSparseTexelsResident) X(NoLine) X(ImageSparseRead) X(ModuleProcessed) \
    X(ExecutionModeId) X(DecorateId) X(GroupNonUniformElect) X(GroupNonUniformAll) \
    X(GroupNonUniformAny) X(GroupNonUniformAllEqual) X(GroupNonUniformBroadcast) \
    X(GroupNonUniformBroadcastFirst) X(GroupNonUniformBallot) X(GroupNonUniformInverseBallot) \
    X(GroupNonUniformBallotBitExtract) X(GroupNonUniformBallotBitCount) \
    X(GroupNonUniformBallotFindLSB) X(GroupNonUniformBallotFindMSB) X(GroupNonUniformShuffle) \
    X(GroupNonUniformShuffleXor) X(GroupNonUniformShuffleUp) X(GroupNonUniformShuffleDown) \
    X(GroupNonUniformIAdd) X(GroupNonUniformFAdd) X(GroupNonUniformIMul) X(GroupNonUniformFMul) \
    X(GroupNonUniformSMin) X(GroupNonUniformUMin) X(GroupNonUniformFMin) X(GroupNonUniformSMax) \
    X(GroupNonUniformUMax) X(GroupNonUniformFMax) X(GroupNonUniformBitwiseAnd) \
    X(GroupNonUniformBitwiseOr) X(GroupNonUniformBitwiseXor) X(GroupNonUniformLogicalAnd) \
    X(GroupNonUniformLogicalOr) X(GroupNonUniformLogicalXor) X(GroupNonUniformQuadBroadcast) \
    X(GroupNonUniformQuadSwap) X(CopyLogical) X(PtrEqual) X(PtrNotEqual) X(PtrDiff) \
    X(TerminateInvocation) X(SubgroupBallotKHR) X(SubgroupFirstInvocationKHR) X(SubgroupAllKHR) \
    X(SubgroupAnyKHR) X(SubgroupAllEqualKHR) X(GroupNonUniformRotateKHR) \
    X(SubgroupReadInvocationKHR) X(SDot) X(UDot) X(SUDot) X(SDotAccSat) X(UDotAccSat) \
    X(SUDotAccSat) X(TypeRayQueryKHR) X(ReadClockKHR) X(TypeAccelerationStructureKHR) \
    X(BeginInvocationInterlockEXT) X(EndInvocationInterlockEXT) X(DemoteToHelperInvocation) \
    X(IsHelperInvocationEXT) X(AtomicFMinEXT) X(AtomicFMaxEXT) X(DecorateString) \
    X(MemberDecorateString) X(AtomicFAddEXT) X(TypeCooperativeMatrixKHR) \
    X(CooperativeMatrixLoadKHR) X(CooperativeMatrixStoreKHR) X(CooperativeMatrixMulAddKHR)
// clang-format on

const char *opcode_name(uint32_t opcode) {
#define X(name) SpvOp##name,
    static const uint16_t opcodes[] = {OPCODES(X)};
#undef X
#define X(name) #name "\0"
    const char *name = OPCODES(X);
#undef X
    for (size_t i = 0; i < COUNT_OF(opcodes); i++, name += strlen(name) + 1)
        if (opcodes[i] == opcode) return name;
    return NULL;
}
