// Generated from rtl/spicule.rdl by `./spicule generate`. Do not edit.

package spicule_regs_pkg;

  localparam logic [15:0] IdMagic = 16'h5350;

  localparam logic [3:0] IdVersion = 4'h1;

  typedef struct packed {
    logic [15:0] magic;
    logic [3:0] version;
    logic gaussian;
    logic [2:0] offload;
    logic folded;
    logic dma;
    logic [5:0] slots;
  } id_t;

  localparam logic [15:0] StatusAlive = 16'ha53c;

  typedef enum logic [2:0] {
    CauseNone = 3'd0,
    CauseRestart = 3'd1,
    CauseAccess = 3'd2,
    CauseSponge = 3'd3,
    CauseSampler = 3'd4,
    CauseSlot = 3'd5,
    CauseTamper = 3'd6,
    CauseDma = 3'd7
  } cause_e;

  typedef struct packed {
    logic [15:0] alive;
    logic [4:0] reserved11;
    cause_e cause;
    logic [0:0] reserved7;
    logic refused;
    logic scrubbing;
    logic challenging;
    logic loaded;
    logic live;
    logic ready;
    logic fault;
  } status_t;

  typedef enum logic [2:0] {
    HashSha3224 = 3'd0,
    HashSha3256 = 3'd1,
    HashSha3384 = 3'd2,
    HashSha3512 = 3'd3,
    HashShake128 = 3'd4,
    HashShake256 = 3'd5
  } hash_e;

  typedef struct packed {
    logic [18:0] reserved13;
    logic squeezing;
    logic [0:0] reserved11;
    hash_e hash;
    logic [7:0] position;
  } start_t;

  typedef struct packed {
    logic [28:0] reserved3;
    logic dma;
    logic ready;
    logic fault;
  } irq_enable_t;

  localparam irq_enable_t IrqEnableReset = 32'h5;

  typedef enum logic [3:0] {
    SampleUniform = 4'd1,
    SampleSmall2 = 4'd2,
    SampleSmall4 = 4'd3,
    SampleMask17 = 4'd4,
    SampleMask19 = 4'd5,
    SampleChallenge = 4'd6,
    SampleExponents = 4'd7,
    SampleUniform16 = 4'd8,
    SampleTernary = 4'd9,
    SampleGaussian = 4'd10,
    SampleGaussian257 = 4'd11
  } sample_e;

  typedef struct packed {
    sample_e sample;
    logic [5:0] count;
    logic [5:0] slot;
    logic [15:0] nonce;
  } request_t;

  typedef enum logic [1:0] {
    CommandStop = 2'd0,
    CommandAbsorb = 2'd1,
    CommandCopy = 2'd2
  } command_e;

  typedef struct packed {
    logic [18:0] reserved13;
    logic [4:0] slot;
    logic [5:0] reserved2;
    command_e command;
  } dma_control_t;

  typedef struct packed {
    logic [27:0] reserved4;
    logic error;
    logic done;
    logic copying;
    logic absorbing;
  } dma_status_t;

  typedef enum logic [4:0] {
    RegNone = 5'd0,
    RegId = 5'd1,
    RegStatus = 5'd2,
    RegEnable = 5'd3,
    RegZeroize = 5'd4,
    RegStart = 5'd5,
    RegPermute = 5'd6,
    RegPad = 5'd7,
    RegStop = 5'd8,
    RegPartial = 5'd9,
    RegIrqEnable = 5'd10,
    RegRequest = 5'd11,
    RegValid = 5'd12,
    RegRelease = 5'd13,
    RegWipe = 5'd14,
    RegDmaAddress = 5'd15,
    RegDmaLength = 5'd16,
    RegDmaControl = 5'd17,
    RegDmaStatus = 5'd18,
    RegState = 5'd19,
    RegMessage = 5'd20,
    RegDigest = 5'd21,
    RegUniformSeed = 5'd22,
    RegSecretSeed = 5'd23,
    RegChallengeSeed = 5'd24,
    RegSlot = 5'd25
  } reg_e;

  // RegNone unless the register exists in this configuration and allows this direction.
  function automatic reg_e decode(
    logic [15:2] addr, logic write, int unsigned offload, bit dma
  );
    if (addr[15:2] == 'h0 && !write) return RegId;
    if (addr[15:2] == 'h1 && !write) return RegStatus;
    if (addr[15:2] == 'h2 && write) return RegEnable;
    if (addr[15:2] == 'h3 && write) return RegZeroize;
    if (addr[15:2] == 'h4) return RegStart;
    if (addr[15:2] == 'h5 && write) return RegPermute;
    if (addr[15:2] == 'h6 && write && offload >= 2) return RegPad;
    if (addr[15:2] == 'h7 && write) return RegStop;
    if (addr[15:2] == 'h8 && offload >= 2) return RegPartial;
    if (addr[15:2] == 'ha) return RegIrqEnable;
    if (addr[15:2] == 'hc && write && offload >= 3) return RegRequest;
    if (addr[15:2] == 'hd && !write && offload >= 3) return RegValid;
    if (addr[15:2] == 'he && write && offload >= 3) return RegRelease;
    if (addr[15:2] == 'hf && write && offload >= 3) return RegWipe;
    if (addr[15:2] == 'h10 && dma) return RegDmaAddress;
    if (addr[15:2] == 'h11 && dma) return RegDmaLength;
    if (addr[15:2] == 'h12 && write && dma) return RegDmaControl;
    if (addr[15:2] == 'h13 && !write && dma) return RegDmaStatus;
    if (addr[15:8] == 'h1 && addr[7:2] < 50) return RegState;
    if (addr[15:8] == 'h2 && addr[7:2] < 42 && write && offload >= 2) return RegMessage;
    if (addr[15:8] == 'h3 && addr[7:2] < 42 && !write && offload >= 2) return RegDigest;
    if (addr[15:5] == 'h20 && write && offload >= 3) return RegUniformSeed;
    if (addr[15:6] == 'h11 && write && offload >= 3) return RegSecretSeed;
    if (addr[15:6] == 'h12 && write && offload >= 3) return RegChallengeSeed;
    if (addr[15:15] == 'h1 && !write && offload >= 3) return RegSlot;
    return RegNone;
  endfunction

  function automatic logic usable_in_fault(reg_e register);
    return register inside {
      RegId, RegStatus, RegEnable, RegZeroize, RegIrqEnable, RegValid, RegDmaStatus
    };
  endfunction

endpackage
